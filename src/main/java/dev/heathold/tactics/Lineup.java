package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.teams.Huddles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who is in a team that is to be placed. The room's own defenders keep their names, roles and weapons, and lose only
 * their routes. A vital one is what the team protects: it stays where it is, and isn't counted.
 */
public final class Lineup {
    private final Scenario scenario;
    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public final List<Defender> members;
    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public final List<Defender> staying;

    private Lineup(Scenario scenario, List<Defender> members) {
        if (members.isEmpty() || members.size() > Team.MAX_SIZE) {
            throw wrongSize(members.size());
        }
        this.scenario = scenario;
        this.members =
                members.stream().map(member -> member.withRoute(List.of())).toList();
        staying = those(scenario, true);
        if (members.size() + staying.size() > Scenario.MAX_DEFENDERS) {
            throw new IllegalArgumentException("with the vital ones, a team of " + members.size()
                    + " is past the limit of " + Scenario.MAX_DEFENDERS + " defenders");
        }
        // This refuses a role that the scenario lacks, before any time is spent.
        members.forEach(scenario::settingsOf);
    }

    /** Returns the room's first defenders, and plain ones if it has too few. */
    public static Lineup of(Scenario scenario, int size) {
        if (size < 1) {
            throw wrongSize(size);
        }
        return new Lineup(
                scenario,
                Stream.concat(those(scenario, false).stream(), Stream.generate(() -> Defender.at(0, 0)))
                        .limit(Math.min(size, Team.MAX_SIZE + 1))
                        .toList());
    }

    /**
     * Returns a member for each role: one of the room's that has it, or else a new one. An empty name is no role.
     *
     * @throws IllegalArgumentException for a role that the scenario lacks, naming the nearest
     */
    public static Lineup ofRoles(Scenario scenario, List<String> roles) {
        List<Defender> unused = new ArrayList<>(those(scenario, false));
        List<Defender> members = new ArrayList<>();
        for (String role : roles) {
            Optional<Defender> own = unused.stream()
                    .filter(defender -> defender.role().orElse("").equals(role))
                    .findFirst();
            own.ifPresent(unused::remove);
            members.add(own.orElseGet(() -> Defender.at(0, 0).withRole(role)));
        }
        return new Lineup(scenario, members);
    }

    private static IllegalArgumentException wrongSize(int size) {
        return new IllegalArgumentException(
                "a team must have from 1 to " + Team.MAX_SIZE + " members" + (size < 1 ? ", not " + size : ""));
    }

    /** Where every defender is vital by default, none is special. */
    private static List<Defender> those(Scenario scenario, boolean stay) {
        return scenario.defenders().stream()
                .filter(defender -> stay
                        == (scenario.settingsOf(defender).get(Settings.DEFENDER_VITAL)
                                && !scenario.get(Settings.DEFENDER_VITAL)))
                .toList();
    }

    /** Returns the defenders that a team's size counts: all but the vital ones, unless all are. */
    public static List<Defender> fightersOf(Scenario scenario) {
        return those(scenario, false);
    }

    /** Returns each member's role. An empty name is none. */
    public List<String> roles() {
        return members.stream().map(member -> member.role().orElse("")).toList();
    }

    /** Returns how many are to be placed. */
    public int size() {
        return members.size();
    }

    /**
     * Chooses cells that score well and pool their fire, without simulating. Members come in this lineup's order.
     *
     * @throws IllegalArgumentException if the room has too few candidates
     */
    public Team choose(Scores scores, Workers workers) {
        Huddles huddles = Huddles.forLineup(scores, this, Scheduler.of(workers));
        return huddles.describe(huddles.best(1).get(0));
    }

    /** Returns the members on some cells, one each and in order, and after them the vital ones. */
    public List<Defender> placedOn(List<Cell> cells) {
        if (cells.size() != size()) {
            throw new IllegalArgumentException(
                    "A team of " + size() + " needs as many cells, not " + cells.size() + ".");
        }
        return Stream.concat(
                        IntStream.range(0, size())
                                .mapToObj(place -> members.get(place).movedTo(cells.get(place))),
                        staying.stream())
                .toList();
    }

    /** Returns the room with those defenders in place of its own, and the same players' ground. */
    public Scenario manned(List<Cell> cells) {
        return scenario.withTeam(placedOn(cells));
    }
}
