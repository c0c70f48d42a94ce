-- CreateTable
CREATE TABLE "Erasure" (
    "serverId" TEXT NOT NULL PRIMARY KEY,
    "until" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Worker" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "poolId" TEXT NOT NULL DEFAULT '',
    "seenAt" DATETIME NOT NULL
);
