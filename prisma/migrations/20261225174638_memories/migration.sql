-- AlterTable
ALTER TABLE "Decision" ADD COLUMN "model" TEXT;
ALTER TABLE "Decision" ADD COLUMN "repeated" TEXT;

-- CreateTable
CREATE TABLE "Memory" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "visibleFrom" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "weight" REAL NOT NULL,
    "about" JSONB NOT NULL,
    "vector" BLOB,
    "vectorModel" TEXT,
    CONSTRAINT "Memory_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Memory_gameId_actor_kind_number_key" ON "Memory"("gameId", "actor", "kind", "number");
