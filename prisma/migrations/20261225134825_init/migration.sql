-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "platform" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "liveChannel" TEXT,
    "hostId" TEXT NOT NULL,
    "world" JSONB NOT NULL,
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
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Character" (
    "gameId" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "model" TEXT,
    "userId" TEXT,
    "missedTurns" INTEGER NOT NULL DEFAULT 0,
    "status" TEXT NOT NULL DEFAULT 'active',
    "score" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("gameId", "actor"),
    CONSTRAINT "Character_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Player" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "actor" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "userId"),
    CONSTRAINT "Player_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Step" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "input" JSONB NOT NULL,

    PRIMARY KEY ("gameId", "version"),
    CONSTRAINT "Step_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Decision" (
    "gameId" TEXT NOT NULL,
    "turn" INTEGER NOT NULL,
    "phase" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "decision" JSONB NOT NULL,
    "trouble" JSONB,
    "ready" BOOLEAN NOT NULL DEFAULT true,

    PRIMARY KEY ("gameId", "turn", "phase", "actor"),
    CONSTRAINT "Decision_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Event" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "step" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "actor" TEXT,
    "data" JSONB NOT NULL,

    PRIMARY KEY ("gameId", "number"),
    CONSTRAINT "Event_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Post" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    "content" JSONB NOT NULL,
    CONSTRAINT "Post_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Alliance" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "foundedTurn" INTEGER NOT NULL,
    "endedTurn" INTEGER,

    PRIMARY KEY ("gameId", "number"),
    CONSTRAINT "Alliance_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Membership" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    "allianceNumber" INTEGER NOT NULL,
    "actor" TEXT NOT NULL,
    "joinedTurn" INTEGER NOT NULL,
    "leftTurn" INTEGER,
    "leftBecause" TEXT,
    CONSTRAINT "Membership_gameId_allianceNumber_fkey" FOREIGN KEY ("gameId", "allianceNumber") REFERENCES "Alliance" ("gameId", "number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Membership_gameId_actor_fkey" FOREIGN KEY ("gameId", "actor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Trade" (
    "gameId" TEXT NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "makerActor" TEXT NOT NULL,
    "takerActor" TEXT NOT NULL,
    "gave" JSONB NOT NULL,
    "got" JSONB NOT NULL,
    "gift" BOOLEAN NOT NULL,
    "counters" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "shortActor" TEXT,
    "secret" BOOLEAN NOT NULL,

    PRIMARY KEY ("gameId", "eventNumber"),
    CONSTRAINT "Trade_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Trade_gameId_makerActor_fkey" FOREIGN KEY ("gameId", "makerActor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Trade_gameId_takerActor_fkey" FOREIGN KEY ("gameId", "takerActor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Reputation" (
    "gameId" TEXT NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "actor" TEXT NOT NULL,
    "change" INTEGER NOT NULL,
    "deed" TEXT NOT NULL,
    "others" JSONB NOT NULL,
    "secret" BOOLEAN NOT NULL,

    PRIMARY KEY ("gameId", "eventNumber"),
    CONSTRAINT "Reputation_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Reputation_gameId_actor_fkey" FOREIGN KEY ("gameId", "actor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Game_liveChannel_key" ON "Game"("liveChannel");

-- CreateIndex
CREATE INDEX "Game_platform_status_nextTurnAt_idx" ON "Game"("platform", "status", "nextTurnAt");

-- CreateIndex
CREATE INDEX "Game_channelId_createdAt_idx" ON "Game"("channelId", "createdAt");

-- CreateIndex
CREATE INDEX "Event_gameId_turn_idx" ON "Event"("gameId", "turn");

-- CreateIndex
CREATE INDEX "Post_gameId_id_idx" ON "Post"("gameId", "id");

-- CreateIndex
CREATE INDEX "Membership_gameId_allianceNumber_idx" ON "Membership"("gameId", "allianceNumber");
