-- CreateTable
CREATE TABLE "SealedStart" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_CastMember" (
    "serverId" TEXT NOT NULL,
    "worldId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "persona" JSONB NOT NULL,
    "added" INTEGER,
    "removed" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("serverId", "worldId", "name")
);
INSERT INTO "new_CastMember" ("name", "persona", "serverId", "userId", "worldId") SELECT "name", "persona", "serverId", "userId", "worldId" FROM "CastMember";
DROP TABLE "CastMember";
ALTER TABLE "new_CastMember" RENAME TO "CastMember";
CREATE TABLE "new_Schedule" (
    "channelId" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "platform" TEXT NOT NULL DEFAULT 'discord',
    "userId" TEXT NOT NULL,
    "gamesCron" TEXT,
    "gameOptions" JSONB,
    "nextGameAt" DATETIME,
    "lastTry" TEXT,
    "lastTryAt" DATETIME,
    "quietFrom" INTEGER,
    "quietTo" INTEGER,
    "quietUntil" DATETIME,
    "recapAt" INTEGER,
    "nextRecapAt" DATETIME,
    "recapGameId" TEXT,
    "recapEvent" INTEGER NOT NULL DEFAULT -1,
    "idleSeconds" INTEGER,
    "lastSeenAt" DATETIME
);
INSERT INTO "new_Schedule" ("channelId", "serverId", "userId") SELECT "channelId", "serverId", "userId" FROM "Schedule";
DROP TABLE "Schedule";
ALTER TABLE "new_Schedule" RENAME TO "Schedule";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
