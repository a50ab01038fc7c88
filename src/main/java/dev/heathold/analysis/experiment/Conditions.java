package dev.heathold.analysis.experiment;

import dev.heathold.files.RuleFile;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the rules and the tactic that a room is played by, without which no figure can be read. */
public final class Conditions {
    private static final Map<String, RuleFile> BUNDLED = new ConcurrentHashMap<>();

    private Conditions() {}

    public static RuleFile bundled(String name) {
        return BUNDLED.computeIfAbsent(name, RuleFile::bundled);
    }

    /** Returns the bundled rule set that a room plays by, if it plays by one unchanged. */
    public static Optional<String> ruleSetOf(Scenario room) {
        // Most rooms have the defaults, and then no file need be read.
        return room.kinds().isEmpty() && room.roles().isEmpty() && room.groups().isEmpty()
                ? Optional.of(RuleFile.BUNDLED.get(0)).filter(classic -> playAlike(Settings.DEFAULTS, room.settings()))
                : RuleFile.BUNDLED.stream()
                        .filter(name -> playAlike(bundled(name).applyTo(room), room))
                        .findFirst();
    }

    private static boolean playAlike(Scenario ruled, Scenario room) {
        return playAlike(ruled.settings(), room.settings())
                && Set.copyOf(ruled.kinds()).equals(Set.copyOf(room.kinds()))
                && Set.copyOf(ruled.roles()).equals(Set.copyOf(room.roles()))
                && ruled.groups().equals(room.groups());
    }

    /** How its team fights, and for how long it is watched, is no part of a game. */
    private static boolean playAlike(Settings rules, Settings room) {
        return rules.with(List.of(room.valueOf(Settings.TACTIC), room.valueOf(Settings.MAX_TICKS)))
                .valuesUnder("simulation")
                .equals(room.valuesUnder("simulation"));
    }

    /** Returns the tactics that a room's defenders follow, as in "hold", or "hold and kite". */
    public static String tacticOf(Scenario manned) {
        return manned.defenders().isEmpty()
                ? manned.get(Settings.TACTIC).key()
                : manned.defenders().stream()
                        .map(defender -> defender.route().isEmpty()
                                ? manned.settingsOf(defender)
                                        .get(Settings.TACTIC)
                                        .key()
                                : "route")
                        .distinct()
                        .collect(Collectors.joining(" and "));
    }

    /** Says what the rules let a team do that its tactic never does, if anything. */
    public static Optional<String> unusedIn(Scenario room) {
        boolean mends = room.get(Settings.DEFENDER_REPAIR) > 0
                && (room.barriers().stream().anyMatch(barrier -> barrier.get(Barrier.HEALTH) > 0)
                        || room.entrances().stream().anyMatch(entrance -> entrance.get(Entrance.BOARDS) > 0));
        boolean revives = room.get(Settings.DEFENDER_REVIVE) > 0
                && room.get(Settings.DEFENDER_BLEED) > 0
                && room.defenders().size() != 1;
        boolean hasPools =
                room.allKinds().stream().anyMatch(kind -> room.settingsOf(kind).get(Settings.ZOMBIE_POOL_TICKS) > 0);
        List<String> skills = Stream.of(
                        mends ? "mend boards" : "",
                        revives ? "revive each other" : "",
                        hasPools ? "step out of pools" : "",
                        room.supplies().isEmpty() ? "" : "fetch supplies")
                .filter(skill -> !skill.isEmpty())
                .toList();
        return !skills.isEmpty() && tacticOf(room).equals(Tactic.HOLD.key())
                ? Optional.of(
                        "these rules let defenders " + String.join(", ", skills).replaceFirst(", (?=[^,]*$)", " and ")
                                + ", but the tactic hold only stands and shoots")
                : Optional.empty();
    }

    /** As in "a team of 4". */
    public static String teamOf(int size) {
        return size == 1 ? "one defender" : "a team of " + size;
    }
}
