-- AlterTable
ALTER TABLE "Post" ADD COLUMN "sentAfter" TEXT;

-- CreateTable
CREATE TABLE "Bookmark" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "lastMessage" TEXT,
    "boardAfter" TEXT,
    "boardOwed" INTEGER,
    CONSTRAINT "Bookmark_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Receipt" (
    "messageId" TEXT NOT NULL PRIMARY KEY,
    "gameId" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "sentAfter" TEXT,
    "lookAt" DATETIME,
    "looks" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "Receipt_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Receipt_placeId_idx" ON "Receipt"("placeId");

-- CreateIndex
CREATE INDEX "Receipt_lookAt_idx" ON "Receipt"("lookAt");
