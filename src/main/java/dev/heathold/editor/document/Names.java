package dev.heathold.editor.document;

import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.ZombieKind;
import dev.heathold.scenario.parts.Part;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Makes up names that nothing else has, and tells a change of names from a change that counts. */
public final class Names {
    private Names() {}

    /** Returns the name itself if it is free, and else with the first number that makes it so. */
    static String unused(String wanted, Collection<String> taken) {
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = wanted + " " + number;
        }
        return name;
    }

    /** Returns whether two rooms differ in nothing but their names and labels, so that a result for one holds for both. */
    public static boolean areAllThatDiffers(Scenario one, Scenario other) {
        return one.equals(other)
                || (one.grid().equals(other.grid())
                        && one.settings().equals(other.settings())
                        && unnamed(one).equals(unnamed(other)));
    }

    /** Whatever others refer to is called by its place in its list. */
    private static Scenario unnamed(Scenario room) {
        List<String> entrances = Part.ENTRANCE.namesIn(room);
        List<String> barriers = Part.BARRIER.namesIn(room);
        List<String> kinds = Part.KIND.namesIn(room);
        List<String> roles = Part.ROLE.namesIn(room);
        return room.toBuilder()
                .name("")
                .description("")
                .labels(List.of())
                .entrances(numbered(
                        room.entrances(),
                        (entrance, name) -> entrance.withName(name)
                                .openingWith(numberOf(entrance.opensWith().orElse(""), barriers))))
                .barriers(numbered(room.barriers(), Barrier::withName))
                .supplies(numbered(room.supplies(), Supply::withName))
                .kinds(numbered(room.kinds(), ZombieKind::withName))
                .roles(numbered(room.roles(), Role::withName))
                .defenders(room.defenders().stream()
                        .map(defender -> defender.withName("")
                                .withRole(numberOf(defender.role().orElse(""), roles)))
                        .toList())
                .groups(room.groups().stream()
                        .map(group -> group.withKind(numberOf(group.kind(), kinds))
                                .withEntrance(numberOf(group.entrance(), entrances)))
                        .toList())
                .build();
    }

    private static <T> List<T> numbered(List<T> parts, BiFunction<T, String, T> rename) {
        return IntStream.range(0, parts.size())
                .mapToObj(place -> rename.apply(parts.get(place), "n" + place))
                .toList();
    }

    private static String numberOf(String name, List<String> names) {
        return name.isEmpty() || !names.contains(name) ? name : "n" + names.indexOf(name);
    }
}
