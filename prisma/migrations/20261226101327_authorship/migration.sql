-- AlterTable
ALTER TABLE "HostAct" ADD COLUMN "step" INTEGER;

-- On each turn, the acts that had words were logged in the order of their steps. An erased one has neither deed nor words.
CREATE TEMP TABLE "spoken" AS
WITH "steps" AS (
    SELECT "gameId", "version",
        CASE WHEN json_valid(CAST("input" AS TEXT)) THEN CAST("input" AS TEXT) ELSE '{}' END AS "json"
    FROM "Step" WHERE "gameId" IN (SELECT "gameId" FROM "HostAct")
), "dated" AS (
    SELECT "gameId", "version", json_extract("json", '$.intervention.power.text') AS "text",
        total(json_extract("json", '$.step') = 'begin') OVER (PARTITION BY "gameId" ORDER BY "version") AS "turn"
    FROM "steps"
), "words" AS (
    SELECT "gameId", "turn", "version", row_number() OVER (PARTITION BY "gameId", "turn" ORDER BY "version") AS "place"
    FROM "dated" WHERE "text" <> '[erased]'
), "acts" AS (
    SELECT "id", "gameId", "turn", row_number() OVER (PARTITION BY "gameId", "turn" ORDER BY "id") AS "place"
    FROM "HostAct"
    WHERE "deed" = 'sent a dream' OR "deed" LIKE 'made an announcement%' OR "deed" LIKE 'answered a question%'
)
SELECT "id", "version" FROM "acts" JOIN "words" USING ("gameId", "turn", "place");
UPDATE "HostAct" SET "step" = "spoken"."version" FROM "spoken" WHERE "spoken"."id" = "HostAct"."id";
DROP TABLE "spoken";

-- CreateTable
CREATE TABLE "CastText" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "serverId" TEXT NOT NULL,
    "worldId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "part" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "inUse" BOOLEAN NOT NULL DEFAULT true,
    "replacedIn" JSONB
);

-- Only a character's last editor is known, so all of its parts become theirs.
INSERT INTO "CastText" ("serverId", "worldId", "name", "userId", "part", "text")
SELECT "serverId", "worldId", "name", "userId", "key", "value"
FROM "CastMember", json_each(CASE WHEN json_valid(CAST("persona" AS TEXT)) THEN CAST("persona" AS TEXT) ELSE '{}' END)
WHERE "type" = 'text' AND "key" IS NOT NULL;
DELETE FROM "CastMember" WHERE "added" IS NULL AND NOT "removed";

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_CastMember" (
    "serverId" TEXT NOT NULL,
    "worldId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "added" INTEGER,
    "removed" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("serverId", "worldId", "name")
);
INSERT INTO "new_CastMember" ("added", "name", "removed", "serverId", "userId", "worldId") SELECT "added", "name", "removed", "serverId", "userId", "worldId" FROM "CastMember";
DROP TABLE "CastMember";
ALTER TABLE "new_CastMember" RENAME TO "CastMember";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "CastText_serverId_worldId_idx" ON "CastText"("serverId", "worldId");
