-- CreateTable
CREATE TABLE "Fixture" (
    "gameId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "externalId" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "kind"),
    CONSTRAINT "Fixture_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "HostAct" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    "turn" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "deed" TEXT NOT NULL,
    CONSTRAINT "HostAct_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Server" (
    "serverId" TEXT NOT NULL PRIMARY KEY,
    "hostRoleId" TEXT,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC'
);

-- CreateTable
CREATE TABLE "CastMember" (
    "serverId" TEXT NOT NULL,
    "worldId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "persona" JSONB NOT NULL,

    PRIMARY KEY ("serverId", "worldId", "name")
);

-- CreateTable
CREATE TABLE "Schedule" (
    "channelId" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Removal" (
    "serverId" TEXT NOT NULL PRIMARY KEY,
    "removedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Prediction" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "userName" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "turn" INTEGER NOT NULL,

    PRIMARY KEY ("gameId", "userId"),
    CONSTRAINT "Prediction_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Poll" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    CONSTRAINT "Poll_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Ballot" (
    "pollId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "choice" TEXT NOT NULL,

    PRIMARY KEY ("pollId", "userId"),
    CONSTRAINT "Ballot_pollId_fkey" FOREIGN KEY ("pollId") REFERENCES "Poll" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Interview" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    "turn" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "answer" TEXT NOT NULL,
    CONSTRAINT "Interview_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Character" (
    "gameId" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "person" TEXT NOT NULL DEFAULT '',
    "model" TEXT,
    "userId" TEXT,
    "missedTurns" INTEGER NOT NULL DEFAULT 0,
    "muted" BOOLEAN NOT NULL DEFAULT false,
    "status" TEXT NOT NULL DEFAULT 'active',
    "score" INTEGER NOT NULL DEFAULT 0,
    "standing" INTEGER NOT NULL DEFAULT 0,
    "earned" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("gameId", "actor"),
    CONSTRAINT "Character_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Character" ("actor", "earned", "gameId", "missedTurns", "model", "name", "person", "score", "standing", "status", "userId") SELECT "actor", "earned", "gameId", "missedTurns", "model", "name", "person", "score", "standing", "status", "userId" FROM "Character";
DROP TABLE "Character";
ALTER TABLE "new_Character" RENAME TO "Character";
CREATE INDEX "Character_person_idx" ON "Character"("person");
CREATE TABLE "new_Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "platform" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "liveChannel" TEXT,
    "hostId" TEXT NOT NULL,
    "world" JSONB NOT NULL,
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
INSERT INTO "new_Game" ("channelId", "createdAt", "deadlineSeconds", "hostId", "id", "inputTokens", "liveChannel", "microDollars", "modelCalls", "nextTurnAt", "outcome", "outputTokens", "paceSeconds", "pauseKind", "pauseReason", "platform", "refusedCall", "rulesVersion", "sealed", "seed", "serverId", "silentTurns", "state", "status", "turn", "turnOpenedAt", "unpricedCalls", "version", "world", "worldId") SELECT "channelId", "createdAt", "deadlineSeconds", "hostId", "id", "inputTokens", "liveChannel", "microDollars", "modelCalls", "nextTurnAt", "outcome", "outputTokens", "paceSeconds", "pauseKind", "pauseReason", "platform", "refusedCall", "rulesVersion", "sealed", "seed", "serverId", "silentTurns", "state", "status", "turn", "turnOpenedAt", "unpricedCalls", "version", "world", "worldId" FROM "Game";
DROP TABLE "Game";
ALTER TABLE "new_Game" RENAME TO "Game";
CREATE UNIQUE INDEX "Game_liveChannel_key" ON "Game"("liveChannel");
CREATE INDEX "Game_serverId_createdAt_idx" ON "Game"("serverId", "createdAt");
CREATE INDEX "Game_platform_status_nextTurnAt_idx" ON "Game"("platform", "status", "nextTurnAt");
CREATE INDEX "Game_channelId_createdAt_idx" ON "Game"("channelId", "createdAt");
CREATE TABLE "new_Player" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "ranked" BOOLEAN NOT NULL DEFAULT true,
    "remind" BOOLEAN NOT NULL DEFAULT false,
    "kicked" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("gameId", "userId"),
    CONSTRAINT "Player_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Player" ("actor", "gameId", "userId") SELECT "actor", "gameId", "userId" FROM "Player";
DROP TABLE "Player";
ALTER TABLE "new_Player" RENAME TO "Player";
CREATE TABLE "new_Post" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    "content" JSONB NOT NULL,
    "held" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Post_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Post" ("content", "gameId", "id") SELECT "content", "gameId", "id" FROM "Post";
DROP TABLE "Post";
ALTER TABLE "new_Post" RENAME TO "Post";
CREATE INDEX "Post_gameId_id_idx" ON "Post"("gameId", "id");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "HostAct_gameId_id_idx" ON "HostAct"("gameId", "id");
