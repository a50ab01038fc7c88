package dev.heathold.scenario;

import dev.heathold.scenario.words.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** That the names by which a scenario's rules refer to each other lead somewhere. */
final class RuleChecks {
    private RuleChecks() {}

    static void check(Scenario scenario) {
        MapChecks.checkCount("kinds", "kinds", scenario.kinds().size(), Scenario.MAX_KINDS);
        MapChecks.checkCount("roles", "roles", scenario.roles().size(), Scenario.MAX_ROLES);
        MapChecks.checkCount(
                "simulation.waves.groups", "groups", scenario.groups().size(), Scenario.MAX_GROUPS);
        List<String> kinds = scenario.allKinds().stream().map(ZombieKind::name).toList();
        if (kinds.lastIndexOf(ZombieKind.PLAIN.name()) > 0) {
            throw new InvalidScenarioException(
                    "kinds." + ZombieKind.PLAIN.name(),
                    "\"zombie\" is what zombies of no kind are called. Choose another name, or set simulation.zombie");
        }
        checkDistinct("kinds", kinds);
        checkDistinct("roles", scenario.roles().stream().map(Role::name).toList());
        for (int i = 0; i < scenario.defenders().size(); i++) {
            String path = "defenders." + i + ".role";
            scenario.defenders().get(i).role().ifPresent(name -> role(scenario, name, path));
        }
        for (int index = 0; index < scenario.entrances().size(); index++) {
            String path = "entrances." + index + ".opensWith";
            scenario.entrances()
                    .get(index)
                    .opensWith()
                    .ifPresent(name -> placeOf(
                            name,
                            "barrier",
                            scenario.barriers().stream().map(Barrier::name).toList(),
                            path));
        }
        for (int i = 0; i < scenario.groups().size(); i++) {
            checkGroup(scenario, kinds, scenario.groups().get(i), "simulation.waves.groups." + i);
        }
    }

    static Role role(Scenario scenario, String name, String path) {
        return scenario.roles()
                .get(placeOf(
                        name, "role", scenario.roles().stream().map(Role::name).toList(), path));
    }

    private static void checkDistinct(String section, List<String> names) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new InvalidScenarioException(
                        section, "two " + section + " are called \"" + name + "\". Rename one");
            }
        }
    }

    private static void checkGroup(Scenario scenario, List<String> kinds, WaveGroup group, String path) {
        placeOf(group.kind(), "kind", kinds, path + ".kind");
        if (!group.entrance().isEmpty()) {
            List<String> names =
                    scenario.entrances().stream().map(Entrance::name).toList();
            if (placeOf(group.entrance(), "entrance", names, path + ".entrance")
                    != names.lastIndexOf(group.entrance())) {
                throw new InvalidScenarioException(
                        path + ".entrance",
                        "a group uses the entrance \"" + group.entrance()
                                + "\", but several are called so. Rename one");
            }
        }
    }

    /** Finds a name, or refuses it with the nearest one that there is. */
    static int placeOf(String name, String what, List<String> names, String path) {
        if (names.contains(name)) {
            return names.indexOf(name);
        }
        List<String> known = names.stream().filter(other -> !other.isEmpty()).toList();
        throw new InvalidScenarioException(
                path,
                "there is no " + what + " \"" + name + "\". "
                        + (known.isEmpty()
                                ? "No " + what + " has a name yet"
                                : "Did you mean \"" + Spelling.nearest(name, known) + "\"?"));
    }
}
