-- AlterTable
ALTER TABLE "Game" ADD COLUMN "refusedCall" JSONB;
