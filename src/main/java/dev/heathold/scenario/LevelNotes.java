package dev.heathold.scenario;

import dev.heathold.scenario.ground.Connectivity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What every result must say of its level, since the figures can't be read without it. */
public final class LevelNotes {
    private static final int MAX_NAMED = 8;

    private LevelNotes() {}

    /** Returns a sentence, but for its capital and its full stop, for each thing that there is to say. */
    public static List<String> of(Scenario room) {
        List<String> notes = new ArrayList<>();
        PlayersGround ground = room.playersGround();
        if (ground.origin() == PlayersGround.Origin.GUESS) {
            notes.add(
                    "there is no start, so players are taken to begin in the largest part that zombies must break into, at "
                            + ground.start().get(0) + ". To choose, paint a start or add --start X,Y");
        }
        ofStage(room).ifPresent(notes::add);
        List<Integer> sealed = sealed(room);
        if (!sealed.isEmpty()) {
            notes.add(listed(sealed.stream().map(room::entranceLabel).toList())
                    + (sealed.size() > 1 ? " are sealed, and take" : " is sealed, and takes")
                    + " no zombies: there is no way from there to the players");
        }
        strays(room).limit(MAX_NAMED).forEach(defender -> notes.add(ofStray(room, defender)));
        return List.copyOf(notes);
    }

    /** Returns the note on which stage this is, in a level that has several. */
    public static Optional<String> ofStage(Scenario room) {
        return Optional.of(room.openings().stages())
                .filter(stages -> stages.size() > 1)
                .map(stages -> "the level changes at " + (stages.size() > 2 ? "waves " : "wave ")
                        + listed(stages.stream().skip(1).map(String::valueOf).toList()) + ". This is the level "
                        + (room.wave() == 1 ? "in wave 1" : "with all open that opens by wave " + room.wave())
                        + ", and sieges open the rest on schedule. For another stage, add --wave N");
    }

    /** Returns the entrances that aren't shut, and yet never lead to the players' ground or to the team, by their indices. */
    public static List<Integer> sealed(Scenario room) {
        BitSet open = Connectivity.everOpen(room);
        BitSet working = room.start().isEmpty() || room.defenders().isEmpty() ? open : Connectivity.working(room);
        return open.stream()
                .filter(entrance -> room.playersGround().isSealed(entrance) || !working.get(entrance))
                .boxed()
                .toList();
    }

    /** Returns the defenders that stand where players can't get to, by their indices. */
    public static IntStream strays(Scenario room) {
        return IntStream.range(0, room.defenders().size())
                .filter(defender -> !room.playersGround()
                        .contains(room.defenders().get(defender).at()));
    }

    /** Returns the note on one of those. */
    public static String ofStray(Scenario room, int defender) {
        return room.defenderLabel(defender) + " at "
                + room.defenders().get(defender).at() + " is off the players' ground in wave " + room.wave()
                + ": it is played there, but no player could walk there from the start";
    }

    private static String listed(List<String> items) {
        List<String> shown = items.size() <= MAX_NAMED
                ? items
                : Stream.concat(items.stream().limit(MAX_NAMED), Stream.of((items.size() - MAX_NAMED) + " more"))
                        .toList();
        return shown.size() == 1
                ? shown.get(0)
                : String.join(", ", shown.subList(0, shown.size() - 1)) + " and " + shown.get(shown.size() - 1);
    }
}
