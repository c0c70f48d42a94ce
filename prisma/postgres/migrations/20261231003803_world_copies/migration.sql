-- CreateTable
CREATE TABLE "WorldCopy" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "edition" TEXT COLLATE "C" NOT NULL,
    "world" JSON NOT NULL,

    CONSTRAINT "WorldCopy_pkey" PRIMARY KEY ("gameId")
);

-- AddForeignKey
ALTER TABLE "WorldCopy" ADD CONSTRAINT "WorldCopy_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A game's id is an edition that no other copy has.
INSERT INTO "WorldCopy" ("gameId", "edition", "world") SELECT "id", "id", "world" FROM "Game";

-- AlterTable
ALTER TABLE "Game" DROP COLUMN "world";
