-- AlterTable
ALTER TABLE "Game" ADD COLUMN "fork" JSONB;
ALTER TABLE "Game" ADD COLUMN "forkOf" TEXT;

-- AlterTable
ALTER TABLE "Memory" ADD COLUMN "forgottenOn" INTEGER;
