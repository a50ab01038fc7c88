package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.tactics.scoring.Survey;
import dev.heathold.tactics.teams.Crossfire;
import dev.heathold.tactics.teams.Huddles;
import java.util.List;

/**
 * Cells for several defenders, chosen together.
 *
 * @param members in reading order, or in that of the {@link Lineup} that chose them
 */
public record Team(List<Member> members) {
    /** The largest team that can be chosen. */
    public static final int MAX_SIZE = 256;

    /**
     * One defender's place.
     *
     * @param cell where it stands
     * @param covers the approaches that it can fire on
     */
    public record Member(Cell cell, List<Cover> covers) {
        /** Copies the list. */
        public Member {
            covers = List.copyOf(covers);
        }
    }

    /**
     * A member's fire on one entrance's zombies, as they walk to whichever member is nearest to them.
     *
     * @param entrance from 0, in the scenario's order
     * @param underFire how much of that walk the member has in sight and in range, in cells
     */
    public record Cover(int entrance, double underFire) {}

    /** Copies the list. */
    public Team {
        members = List.copyOf(members);
    }

    /**
     * Chooses cells that score well and pool their fire, with no regard to spacing and without simulating.
     *
     * @throws IllegalArgumentException if the size isn't from 1 to {@value #MAX_SIZE}, or is more than the candidates
     */
    public static Team choose(Scores scores, int size) {
        List<Cell> cells = new Huddles(scores, Lineup.of(scores.scenario(), size), Scheduler.SINGLE)
                .best(1)
                .get(0);
        return new Crossfire(Survey.behind(scores), Scheduler.SINGLE)
                .describe(cells.stream().sorted().toList());
    }

    /** Returns the members' cells. */
    public List<Cell> cells() {
        return members.stream().map(Member::cell).toList();
    }
}
