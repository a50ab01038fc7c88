package dev.heathold.scenario.parts;

import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.ZombieKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A sort of part that has settings of its own, such as a barrier. This one table serves {@code --set}, a sweep and the editor's forms.
 *
 * @param section what its keys start with
 * @param nameOf what a key may call one, beside its index
 * @param <P> the parts' type
 */
public record Part<P>(
        String noun,
        String section,
        List<Setting<?>> settings,
        Function<Scenario, List<P>> listIn,
        BiFunction<Scenario.Builder, List<P>, Scenario.Builder> replace,
        Function<P, String> nameOf,
        Function<P, List<SettingValue<?>>> valuesOf,
        BiFunction<P, SettingValue<?>, P> with) {
    public static final Part<ZombieKind> KIND = new Part<>(
            "kind",
            "kinds",
            ZombieKind.SETTINGS,
            Scenario::kinds,
            Scenario.Builder::kinds,
            ZombieKind::name,
            ZombieKind::overrides,
            ZombieKind::with);
    public static final Part<Role> ROLE = new Part<>(
            "role",
            "roles",
            Role.SETTINGS,
            Scenario::roles,
            Scenario.Builder::roles,
            Role::name,
            Role::overrides,
            Role::with);
    public static final Part<WaveGroup> GROUP = new Part<>(
            "group",
            "simulation.waves.groups",
            WaveGroup.SETTINGS,
            Scenario::groups,
            Scenario.Builder::groups,
            group -> "",
            WaveGroup::values,
            WaveGroup::with);
    public static final Part<Barrier> BARRIER = new Part<>(
            "barrier",
            "barriers",
            Barrier.SETTINGS,
            Scenario::barriers,
            Scenario.Builder::barriers,
            Barrier::name,
            Barrier::values,
            Barrier::with);
    public static final Part<Entrance> ENTRANCE = new Part<>(
            "entrance",
            "entrances",
            Entrance.SETTINGS,
            Scenario::entrances,
            Scenario.Builder::entrances,
            Entrance::name,
            Entrance::values,
            Entrance::with);

    public static final Part<Supply> SUPPLY = new Part<>(
            "supply",
            "supplies",
            Supply.SETTINGS,
            Scenario::supplies,
            Scenario.Builder::supplies,
            Supply::name,
            Supply::values,
            Supply::with);

    /** It has no keys, since a team is so often replaced. */
    public static final Part<Defender> DEFENDER = new Part<>(
            "defender",
            "",
            Role.SETTINGS,
            Scenario::defenders,
            Scenario.Builder::defenders,
            Defender::name,
            Defender::overrides,
            Defender::with);

    public static final Part<MapLabel> LABEL = new Part<>(
            "label",
            "",
            List.of(),
            Scenario::labels,
            Scenario.Builder::labels,
            MapLabel::name,
            label -> List.of(),
            (label, value) -> label);

    /** Returns the sort that a key such as {@code kinds.brute.health} is of. */
    public static Optional<Part<?>> ofKey(String key) {
        return Stream.<Part<?>>of(KIND, ROLE, GROUP, BARRIER, ENTRANCE, SUPPLY)
                .filter(part -> key.startsWith(part.section + ".") && key.lastIndexOf('.') > part.section.length())
                .findFirst();
    }

    public List<String> namesIn(Scenario room) {
        return listIn.apply(room).stream().map(nameOf).toList();
    }

    public List<SettingValue<?>> valuesIn(Scenario room, int index) {
        return valuesOf.apply(listIn.apply(room).get(index));
    }

    public Scenario changed(Scenario room, int index, UnaryOperator<P> change) {
        List<P> parts = new ArrayList<>(listIn.apply(room));
        parts.set(index, change.apply(parts.get(index)));
        return replace.apply(room.toBuilder(), parts).build();
    }

    public Scenario withValue(Scenario room, int index, SettingValue<?> value) {
        return changed(room, index, part -> with.apply(part, value));
    }

    public Scenario removed(Scenario room, int index) {
        List<P> parts = new ArrayList<>(listIn.apply(room));
        parts.remove(index);
        return replace.apply(room.toBuilder(), parts).build();
    }
}
