-- DropTable
PRAGMA foreign_keys=off;
DROP TABLE "Removal";
PRAGMA foreign_keys=on;

-- CreateTable
CREATE TABLE "Installation" (
    "serverId" TEXT NOT NULL PRIMARY KEY,
    "botId" TEXT NOT NULL,
    "removedAt" DATETIME
);

-- CreateTable
CREATE TABLE "WordFilter" (
    "serverId" TEXT NOT NULL PRIMARY KEY,
    "builtIn" BOOLEAN NOT NULL DEFAULT true,
    "words" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "PendingErasure" (
    "serverId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "userId")
);

-- CreateTable
CREATE TABLE "Trace" (
    "serverId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "path" TEXT NOT NULL,

    PRIMARY KEY ("channelId", "path")
);
