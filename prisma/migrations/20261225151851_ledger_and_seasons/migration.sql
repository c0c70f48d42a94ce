-- AlterTable
ALTER TABLE "Trade" ADD COLUMN "pledges" JSONB;

-- CreateTable
CREATE TABLE "Promise" (
    "gameId" TEXT NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "promiserActor" TEXT NOT NULL,
    "promiseeActor" TEXT NOT NULL,
    "terms" JSONB NOT NULL,
    "deadline" INTEGER NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'open',
    "settledTurn" INTEGER,
    "stake" JSONB NOT NULL,
    "holderActor" TEXT,
    "absconded" JSONB NOT NULL,
    "inherited" BOOLEAN NOT NULL,
    "secret" BOOLEAN NOT NULL,

    PRIMARY KEY ("gameId", "eventNumber"),
    CONSTRAINT "Promise_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Promise_gameId_promiserActor_fkey" FOREIGN KEY ("gameId", "promiserActor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Promise_gameId_promiseeActor_fkey" FOREIGN KEY ("gameId", "promiseeActor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Promise_gameId_holderActor_fkey" FOREIGN KEY ("gameId", "holderActor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Claim" (
    "gameId" TEXT NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "speakerActor" TEXT,
    "fact" JSONB NOT NULL,
    "subjectActor" TEXT,
    "namedTeller" TEXT,
    "sourceNumber" INTEGER,
    "verdict" TEXT,
    "truthful" BOOLEAN,
    "deceit" BOOLEAN NOT NULL DEFAULT false,
    "exposedTurn" INTEGER,
    "secret" BOOLEAN NOT NULL,

    PRIMARY KEY ("gameId", "eventNumber"),
    CONSTRAINT "Claim_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Claim_gameId_speakerActor_fkey" FOREIGN KEY ("gameId", "speakerActor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Claim_gameId_subjectActor_fkey" FOREIGN KEY ("gameId", "subjectActor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Claim_gameId_sourceNumber_fkey" FOREIGN KEY ("gameId", "sourceNumber") REFERENCES "Claim" ("gameId", "eventNumber") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Listener" (
    "gameId" TEXT NOT NULL,
    "claimNumber" INTEGER NOT NULL,
    "actor" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "claimNumber", "actor"),
    CONSTRAINT "Listener_gameId_claimNumber_fkey" FOREIGN KEY ("gameId", "claimNumber") REFERENCES "Claim" ("gameId", "eventNumber") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Listener_gameId_actor_fkey" FOREIGN KEY ("gameId", "actor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Opinion" (
    "gameId" TEXT NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "holderActor" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "change" INTEGER NOT NULL,
    "deed" TEXT NOT NULL,
    "others" JSONB NOT NULL,
    "via" TEXT,
    "earlier" BOOLEAN NOT NULL,
    "causeNumber" INTEGER,

    PRIMARY KEY ("gameId", "eventNumber", "holderActor"),
    CONSTRAINT "Opinion_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Opinion_gameId_holderActor_fkey" FOREIGN KEY ("gameId", "holderActor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Opinion_gameId_actor_fkey" FOREIGN KEY ("gameId", "actor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Opinion_gameId_causeNumber_fkey" FOREIGN KEY ("gameId", "causeNumber") REFERENCES "Event" ("gameId", "number") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Season" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "number" INTEGER NOT NULL,
    "waiting" JSONB NOT NULL,
    CONSTRAINT "Season_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Alliance" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL DEFAULT '',
    "foundedTurn" INTEGER NOT NULL,
    "endedTurn" INTEGER,

    PRIMARY KEY ("gameId", "number"),
    CONSTRAINT "Alliance_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Alliance" ("endedTurn", "foundedTurn", "gameId", "number") SELECT "endedTurn", "foundedTurn", "gameId", "number" FROM "Alliance";
DROP TABLE "Alliance";
ALTER TABLE "new_Alliance" RENAME TO "Alliance";
CREATE TABLE "new_Character" (
    "gameId" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "person" TEXT NOT NULL DEFAULT '',
    "model" TEXT,
    "userId" TEXT,
    "missedTurns" INTEGER NOT NULL DEFAULT 0,
    "status" TEXT NOT NULL DEFAULT 'active',
    "score" INTEGER NOT NULL DEFAULT 0,
    "standing" INTEGER NOT NULL DEFAULT 0,
    "earned" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("gameId", "actor"),
    CONSTRAINT "Character_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Character" ("actor", "gameId", "missedTurns", "model", "name", "score", "status", "userId") SELECT "actor", "gameId", "missedTurns", "model", "name", "score", "status", "userId" FROM "Character";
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
INSERT INTO "new_Game" ("channelId", "createdAt", "deadlineSeconds", "hostId", "id", "inputTokens", "liveChannel", "microDollars", "modelCalls", "nextTurnAt", "outcome", "outputTokens", "paceSeconds", "pauseKind", "pauseReason", "platform", "rulesVersion", "sealed", "seed", "serverId", "silentTurns", "state", "status", "turn", "turnOpenedAt", "unpricedCalls", "version", "world") SELECT "channelId", "createdAt", "deadlineSeconds", "hostId", "id", "inputTokens", "liveChannel", "microDollars", "modelCalls", "nextTurnAt", "outcome", "outputTokens", "paceSeconds", "pauseKind", "pauseReason", "platform", "rulesVersion", "sealed", "seed", "serverId", "silentTurns", "state", "status", "turn", "turnOpenedAt", "unpricedCalls", "version", "world" FROM "Game";
DROP TABLE "Game";
ALTER TABLE "new_Game" RENAME TO "Game";
CREATE UNIQUE INDEX "Game_liveChannel_key" ON "Game"("liveChannel");
CREATE INDEX "Game_serverId_createdAt_idx" ON "Game"("serverId", "createdAt");
CREATE INDEX "Game_platform_status_nextTurnAt_idx" ON "Game"("platform", "status", "nextTurnAt");
CREATE INDEX "Game_channelId_createdAt_idx" ON "Game"("channelId", "createdAt");
CREATE TABLE "new_Membership" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" TEXT NOT NULL,
    "allianceNumber" INTEGER NOT NULL,
    "actor" TEXT NOT NULL,
    "joinedTurn" INTEGER NOT NULL,
    "leftTurn" INTEGER,
    "leftBecause" TEXT,
    "expelledBy" JSONB,
    "seat" INTEGER,
    "goods" INTEGER NOT NULL DEFAULT 0,
    "work" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "Membership_gameId_allianceNumber_fkey" FOREIGN KEY ("gameId", "allianceNumber") REFERENCES "Alliance" ("gameId", "number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Membership_gameId_actor_fkey" FOREIGN KEY ("gameId", "actor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Membership" ("actor", "allianceNumber", "gameId", "id", "joinedTurn", "leftBecause", "leftTurn") SELECT "actor", "allianceNumber", "gameId", "id", "joinedTurn", "leftBecause", "leftTurn" FROM "Membership";
DROP TABLE "Membership";
ALTER TABLE "new_Membership" RENAME TO "Membership";
CREATE INDEX "Membership_gameId_allianceNumber_idx" ON "Membership"("gameId", "allianceNumber");
CREATE TABLE "new_Reputation" (
    "gameId" TEXT NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "actor" TEXT NOT NULL,
    "change" INTEGER NOT NULL,
    "deed" TEXT NOT NULL,
    "others" JSONB NOT NULL,
    "earlier" BOOLEAN NOT NULL DEFAULT false,
    "causeNumber" INTEGER,
    "secret" BOOLEAN NOT NULL,

    PRIMARY KEY ("gameId", "eventNumber"),
    CONSTRAINT "Reputation_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Reputation_gameId_actor_fkey" FOREIGN KEY ("gameId", "actor") REFERENCES "Character" ("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Reputation_gameId_causeNumber_fkey" FOREIGN KEY ("gameId", "causeNumber") REFERENCES "Event" ("gameId", "number") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Reputation" ("actor", "change", "deed", "eventNumber", "gameId", "others", "secret", "turn") SELECT "actor", "change", "deed", "eventNumber", "gameId", "others", "secret", "turn" FROM "Reputation";
DROP TABLE "Reputation";
ALTER TABLE "new_Reputation" RENAME TO "Reputation";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Opinion_gameId_actor_holderActor_idx" ON "Opinion"("gameId", "actor", "holderActor");

-- Fill the new columns of earlier games. A damaged game must not stop the others from opening.
UPDATE "Game" SET "worldId" = COALESCE(json_extract(CAST("world" AS TEXT), '$.id'), '')
WHERE json_valid(CAST("world" AS TEXT));

UPDATE "Character" SET
    "person" = CASE WHEN "model" IS NULL THEN 'user:' || COALESCE("userId", "gameId" || "actor")
        ELSE 'cast:' || (SELECT "worldId" FROM "Game" WHERE "id" = "gameId") || ':' || "actor" END,
    "standing" = (SELECT COALESCE(SUM("change"), 0) FROM "Reputation" AS r
        WHERE r."gameId" = "Character"."gameId" AND r."actor" = "Character"."actor" AND NOT r."secret");
UPDATE "Character" SET "earned" = "standing";

UPDATE "Reputation" SET "causeNumber" = (SELECT json_extract(CAST("data" AS TEXT), '$.causes[0]') FROM "Event" AS e
    WHERE e."gameId" = "Reputation"."gameId" AND e."number" = "eventNumber" AND json_valid(CAST("data" AS TEXT)));
