package dev.heathold.editor.map;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.places.Manning;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Workers;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Team;
import java.util.Optional;
import java.util.OptionalInt;

/** The one team that every page is for. It is the room's own, or four, until a person asks for another size. */
public final class TeamChoice {
    public final Value<Integer> size = new Value<>(Manning.USUAL_TEAM);

    /** How hard to search for its place. */
    public final Value<Sampling.Effort> effort = new Value<>(Sampling.Effort.USUAL);

    private final Value<Integer> usual;

    /** A team as a job gets it, which later choices don't change. Its size is as {@code --size} would give it. */
    public record Meant(OptionalInt size, Sampling.Effort effort) {
        /** Returns the room with this team in it, if it has a place. That may take a search. */
        public Optional<Analysis> in(Analysis room, Workers workers) {
            return !Manning.keepsTeam(room.scenario(), size)
                            && room.scores(workers).candidateCount() < size.orElse(1)
                    ? Optional.empty()
                    : Optional.of(Manning.manned(room, size, effort, workers));
        }
    }

    TeamChoice(EditedRoom edited) {
        usual = edited.status.map(status -> {
            int own = Lineup.fightersOf(status.room()).size();
            return own == 0 ? Manning.USUAL_TEAM : Math.min(own, Team.MAX_SIZE);
        });
        usual.watch(size::set);
        edited.onReplace(() -> size.set(usual.get()));
    }

    public Meant meant() {
        return new Meant(
                size.get().equals(usual.get()) ? OptionalInt.empty() : OptionalInt.of(size.get()), effort.get());
    }
}
