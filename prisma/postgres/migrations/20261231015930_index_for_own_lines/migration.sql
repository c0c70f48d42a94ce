-- CreateIndex
CREATE INDEX "Event_gameId_actor_type_number_idx" ON "Event"("gameId", "actor", "type", "number");
