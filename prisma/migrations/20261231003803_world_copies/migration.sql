-- CreateTable
CREATE TABLE "WorldCopy" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "edition" TEXT NOT NULL,
    "world" JSONB NOT NULL,
    CONSTRAINT "WorldCopy_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- A game's id is an edition that no other copy has.
INSERT INTO "WorldCopy" ("gameId", "edition", "world") SELECT "id", "id", "world" FROM "Game";

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "platform" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "liveChannel" TEXT,
    "hostId" TEXT NOT NULL,
    "worldId" TEXT NOT NULL DEFAULT '',
    "seed" INTEGER NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "state" JSONB NOT NULL,
    "version" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "outcome" TEXT,
    "status" TEXT NOT NULL,
    "pauseKind" TEXT,
    "pauseReason" TEXT,
    "sealed" BOOLEAN NOT NULL DEFAULT false,
    "sealedStart" BOOLEAN NOT NULL DEFAULT false,
    "secretsShown" BOOLEAN NOT NULL DEFAULT false,
    "lateBackstage" BOOLEAN NOT NULL DEFAULT false,
    "paceSeconds" INTEGER NOT NULL,
    "deadlineSeconds" INTEGER NOT NULL,
    "turnOpenedAt" DATETIME NOT NULL,
    "nextTurnAt" DATETIME NOT NULL,
    "silentTurns" INTEGER NOT NULL DEFAULT 0,
    "modelCalls" INTEGER NOT NULL DEFAULT 0,
    "inputTokens" INTEGER NOT NULL DEFAULT 0,
    "outputTokens" INTEGER NOT NULL DEFAULT 0,
    "microDollars" INTEGER NOT NULL DEFAULT 0,
    "unpricedCalls" INTEGER NOT NULL DEFAULT 0,
    "refusedCall" JSONB,
    "hostBudget" INTEGER,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO "new_Game" ("channelId", "createdAt", "deadlineSeconds", "hostBudget", "hostId", "id", "inputTokens", "lateBackstage", "liveChannel", "microDollars", "modelCalls", "nextTurnAt", "outcome", "outputTokens", "paceSeconds", "pauseKind", "pauseReason", "platform", "refusedCall", "rulesVersion", "sealed", "sealedStart", "secretsShown", "seed", "serverId", "silentTurns", "state", "status", "turn", "turnOpenedAt", "unpricedCalls", "version", "worldId") SELECT "channelId", "createdAt", "deadlineSeconds", "hostBudget", "hostId", "id", "inputTokens", "lateBackstage", "liveChannel", "microDollars", "modelCalls", "nextTurnAt", "outcome", "outputTokens", "paceSeconds", "pauseKind", "pauseReason", "platform", "refusedCall", "rulesVersion", "sealed", "sealedStart", "secretsShown", "seed", "serverId", "silentTurns", "state", "status", "turn", "turnOpenedAt", "unpricedCalls", "version", "worldId" FROM "Game";
DROP TABLE "Game";
ALTER TABLE "new_Game" RENAME TO "Game";
CREATE UNIQUE INDEX "Game_liveChannel_key" ON "Game"("liveChannel");
CREATE INDEX "Game_serverId_createdAt_idx" ON "Game"("serverId", "createdAt");
CREATE INDEX "Game_platform_status_nextTurnAt_idx" ON "Game"("platform", "status", "nextTurnAt");
CREATE INDEX "Game_channelId_createdAt_idx" ON "Game"("channelId", "createdAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
