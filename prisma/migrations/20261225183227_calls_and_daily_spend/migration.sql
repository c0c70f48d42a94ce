-- CreateTable
CREATE TABLE "Call" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT,
    "turn" INTEGER NOT NULL,
    "actor" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "inputTokens" INTEGER NOT NULL,
    "cachedTokens" INTEGER NOT NULL DEFAULT 0,
    "outputTokens" INTEGER NOT NULL,
    "microDollars" INTEGER NOT NULL,
    "startedAt" DATETIME NOT NULL,
    "milliseconds" INTEGER,
    "outcome" TEXT NOT NULL DEFAULT 'open',
    "estimated" BOOLEAN NOT NULL DEFAULT true,
    CONSTRAINT "Call_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DailySpend" (
    "day" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "microDollars" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("day", "serverId")
);

-- CreateIndex
CREATE INDEX "Call_gameId_model_idx" ON "Call"("gameId", "model");
