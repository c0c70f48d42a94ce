-- AlterTable
ALTER TABLE "WorldCopy" ADD COLUMN "userId" TEXT;

-- CreateIndex
CREATE INDEX "WorldCopy_userId_idx" ON "WorldCopy"("userId");

-- A rematch has the same copy as the game before it, so the first host to play a copy in a channel uploaded it.
UPDATE "WorldCopy" SET "userId" = (
  SELECT NULLIF("first"."hostId", 'erased')
  FROM "Game" AS "own"
  JOIN "Game" AS "first" ON "first"."channelId" = "own"."channelId" AND "first"."worldId" = "own"."worldId"
  JOIN "WorldCopy" AS "copy" ON "copy"."gameId" = "first"."id"
  WHERE "own"."id" = "WorldCopy"."gameId" AND CAST("copy"."world" AS TEXT) = CAST("WorldCopy"."world" AS TEXT)
  ORDER BY "first"."createdAt" LIMIT 1
) WHERE "gameId" IN (SELECT "id" FROM "Game" WHERE "worldId" LIKE 'upload-%');

-- Files that outlived their authors' erasure.
UPDATE "Schedule" SET "gamesCron" = NULL, "gameOptions" = '{}', "nextGameAt" = NULL, "lastTry" = NULL, "lastTryAt" = NULL
WHERE "userId" = 'erased' AND CAST("gameOptions" AS TEXT) LIKE '%"upload":%';
DELETE FROM "Schedule" WHERE "gamesCron" IS NULL AND "quietFrom" IS NULL AND "recapAt" IS NULL AND "idleSeconds" IS NULL;
