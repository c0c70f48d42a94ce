-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "fork" JSON,
ADD COLUMN     "forkOf" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Memory" ADD COLUMN     "forgottenOn" INTEGER;
