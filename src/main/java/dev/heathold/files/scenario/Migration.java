package dev.heathold.files.scenario;

import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Weighting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Rewrites a parsed file of an earlier version as one of the present version, so that nothing else has to know that
 * there were others. Every value that a file spells out is kept.
 */
final class Migration {
    static final int VERSION = 3;

    private static final String NEW_FOR_ZOMBIES = "notice hearing forget jostles range pool poolTicks";
    private static final String NEW_FOR_DEFENDERS = "stun turn pierce splash reserve leads";

    /** The keys that each version gave a meaning, by the path of the object that holds them. A star is each item of a list or of an object. */
    private static final Map<Integer, Map<String, String>> NEW_KEYS = Map.of(
            2,
            Map.of(
                    "", "barriers labels kinds roles scale",
                    "entrances.*", "letter fromWave shut",
                    "defenders.*",
                            "role tactic damage magazine refill movingAccuracy heal repair bleed revive lives vital",
                    "scoring", "calibratedFor",
                    "scoring.weights", "choke forecast",
                    "simulation.zombie", "damage recover smash breaks",
                    "simulation.defender", "damage magazine refill movingAccuracy heal repair bleed revive lives vital",
                    "simulation.waves", "harden perDefender pace jitter spread gap maxAlive backlog groups"),
            3,
            Map.ofEntries(
                    Map.entry("", "start outside wave supplies"),
                    Map.entry("entrances.*", "boards opensWith"),
                    Map.entry("barriers.*", "window"),
                    Map.entry("defenders.*", NEW_FOR_DEFENDERS),
                    Map.entry("kinds.*", NEW_FOR_ZOMBIES),
                    Map.entry("roles.*", NEW_FOR_DEFENDERS),
                    Map.entry("simulation", "moves"),
                    Map.entry("simulation.zombie", NEW_FOR_ZOMBIES),
                    Map.entry("simulation.defender", NEW_FOR_DEFENDERS),
                    Map.entry("simulation.waves", "unseen nearest farthest"),
                    Map.entry("source.link", "snapshot supplies")));

    private static final List<String> FIRST_CRITERIA = List.of("safety", "lane", "time", "flank", "escape", "stagger");

    private final int version;
    private final Consumer<String> warn;

    private Migration(int version, Consumer<String> warn) {
        this.version = version;
        this.warn = warn;
    }

    static Json.Members of(Json.Members root, Consumer<String> warn) {
        return new Migration(versionOf(root), warn).migrated(root);
    }

    /** Until version 3 the digest of the rules left out the roles. Weights that were fitted to a room's rules stay so. */
    static Scenario withRolesInDigest(Scenario room, Json.Members root) {
        if (versionOf(root) >= 3 || room.roles().isEmpty()) {
            return room;
        }
        Scenario withoutRoles =
                room.withDefenders(List.of()).toBuilder().roles(List.of()).build();
        Map<Criterion, Double> weights = Stream.of(Criterion.values())
                .collect(Collectors.toMap(criterion -> criterion, criterion -> room.get(Settings.weightOf(criterion))));
        return Weighting.of(withoutRoles) == Weighting.CALIBRATED ? Weighting.calibrated(room, weights) : room;
    }

    /** A file that states no version is taken to be of the present one. */
    private static int versionOf(Json.Members root) {
        Json value = root.find("version").orElse(Json.of(VERSION));
        int version = value.asWhole("version");
        if (version > VERSION) {
            throw value.fault("the file is version " + version + ", but this Heathold reads up to version " + VERSION
                    + ". Use a newer Heathold");
        } else if (version < 1) {
            throw value.mustBe("version", "from 1 to " + VERSION);
        }
        return version;
    }

    private Json.Members migrated(Json.Members old) {
        Json root = old;
        if (version == 1) {
            root = changed(
                    root,
                    "source",
                    source -> isLink(source.find("link")) ? source : displaced(source, List.of("link")));
        }
        for (int later = version + 1; later <= VERSION; later++) {
            for (Map.Entry<String, String> keys : new TreeMap<>(NEW_KEYS.getOrDefault(later, Map.of())).entrySet()) {
                root = changed(
                        root,
                        keys.getKey(),
                        object -> displaced(object, List.of(keys.getValue().split(" "))));
            }
        }
        if (version == 1) {
            // A whole set of weights stays whole: the criteria that came later get none.
            root = changed(
                    root,
                    "scoring.weights",
                    weights -> FIRST_CRITERIA.stream()
                                    .allMatch(key -> weights.find(key).isPresent())
                            ? weights.with("choke", 0).with("forecast", 0)
                            : weights);
        }
        return root.asObject("a scenario");
    }

    /** Version 1 files were given links too, but a "link" of another shape is its author's own key. */
    private static boolean isLink(Optional<Json> link) {
        return link.orElseGet(Json::none) instanceof Json.Members object
                && object.given("file").orElse(object) instanceof Json.Text
                && object.given("picks").isPresent();
    }

    /** Renames each key of the user's own whose name has a meaning now, so that it gains no effect and isn't lost. */
    private Json.Members displaced(Json.Members object, List<String> meaningful) {
        List<Json.Member> members = new ArrayList<>();
        for (Json.Member member : object.members()) {
            String name = member.key();
            if (meaningful.contains(name)) {
                do {
                    name += "_v" + version;
                } while (object.find(name).isPresent());
                warn.accept("line " + member.line() + ": unknown key " + SafeText.quoted(member.key())
                        + " has no effect in a version " + version + " file, and is kept as \"" + name
                        + "\". If it is meant for Heathold, set \"version\" to " + VERSION);
            }
            members.add(new Json.Member(name, member.value(), member.line()));
        }
        return new Json.Members(members, object.line());
    }

    /** Returns whether a key is one that a migration has set aside, of which it has said all that there is to say. */
    static boolean isDisplaced(String key) {
        return key.matches("\\w+_v[12]");
    }

    /** Changes the objects at a dotted path. Whatever is of the wrong type is left for the reader to refuse. */
    private static Json changed(Json value, String path, UnaryOperator<Json.Members> change) {
        String[] steps = (path + ".").split("\\.", 2);
        String rest = steps[1].replaceFirst("\\.$", "");
        if (value instanceof Json.Items array && steps[0].equals("*")) {
            return new Json.Items(
                    array.items().stream()
                            .map(item -> changed(item, rest, change))
                            .toList(),
                    array.line());
        } else if (!(value instanceof Json.Members object)) {
            return value;
        } else if (path.isEmpty()) {
            return change.apply(object);
        } else {
            return new Json.Members(
                    object.members().stream()
                            .map(member -> (member.key().equals(steps[0]) || steps[0].equals("*"))
                                    ? new Json.Member(
                                            member.key(), changed(member.value(), rest, change), member.line())
                                    : member)
                            .toList(),
                    object.line());
        }
    }
}
