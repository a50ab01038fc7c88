package dev.heathold.render;

import static dev.heathold.render.Legend.ORIGIN;

import dev.heathold.grid.Rect;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.ZombieKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The part of a map's key that a game's rules add. A room that uses none of them has none. */
public final class RuleKey {
    private static final int MAX_KINDS = 12;

    private RuleKey() {}

    /** Returns the key to some rooms' players' ground, their barriers, their shut and late entrances, and their vital defenders. */
    public static List<Legend.Entry> ofRooms(List<Scenario> rooms) {
        List<Legend.Entry> entries = new ArrayList<>();
        List<BarrierLook> looks = rooms.stream()
                .flatMap(room -> room.barriers().stream())
                .map(BarrierLook::of)
                .distinct()
                .toList();
        looks.forEach(look -> entries.add(
                new Legend.Entry(look.label(), markers -> new BarrierPainter(markers).cell(ORIGIN, look, 1))));
        if (rooms.stream().anyMatch(room -> !room.start().isEmpty())) {
            entries.add(new Legend.Entry("start", markers -> new GroundPainter(markers).start(ORIGIN)));
        }
        rooms.stream()
                .flatMap(room -> room.supplies().stream())
                .map(supply -> supply.get(Supply.GIVES))
                .distinct()
                .forEach(goods -> entries.add(new Legend.Entry(
                        goods.key() + " supply", markers -> new EffectPainter(markers).supply(ORIGIN, goods, true))));
        if (rooms.stream().anyMatch(GroundPainter::hasHatching)) {
            entries.add(new Legend.Entry("players can't go here", markers -> {
                Placement at = markers.at();
                markers.fillCell(ORIGIN, Colours.NO_VALUE);
                new GroundPainter(new Markers(markers.pen(), new Placement(at.left(), at.top(), at.size() / 2)))
                        .hatch(new Rect(0, 0, 2, 2), (x, y) -> true);
            }));
        }
        if (rooms.stream().anyMatch(RuleKey::hasBoards)) {
            entries.add(new Legend.Entry("boarded entrance", markers -> {
                markers.entrance(List.of(ORIGIN), "", Markers.Opening.OPEN);
                new BarrierPainter(markers).boards(ORIGIN, 1);
            }));
        }
        List<Markers.Opening> openings = rooms.stream()
                .flatMap(room -> IntStream.range(0, room.entrances().size())
                        .mapToObj(entrance -> Markers.Opening.of(room, entrance, 1)))
                .toList();
        if (openings.contains(Markers.Opening.SHUT)) {
            entries.add(Legend.entrance("shut or sealed entrance", "", Markers.Opening.SHUT));
        }
        boolean late = openings.contains(Markers.Opening.LATER);
        if (late) {
            entries.add(Legend.entrance("late entrance", "", Markers.Opening.LATER));
        }
        if (late || looks.stream().anyMatch(BarrierLook::gate)) {
            entries.add(Legend.tag("opens at that wave", "n"));
        }
        if (rooms.stream()
                .anyMatch(room -> room.defenders().stream().anyMatch(defender -> Markers.isVital(room, defender)))) {
            entries.add(new Legend.Entry("vital defender", markers -> markers.defender(ORIGIN, "", true)));
        }
        return entries;
    }

    /** Returns the key to the kinds of zombie that a room's waves bring. */
    public static List<Legend.Entry> ofKinds(Scenario room) {
        List<ZombieKind> kinds = room.allKinds();
        Set<String> coming = room.groups().isEmpty()
                ? Set.of(ZombieKind.PLAIN.name())
                : room.groups().stream().map(WaveGroup::kind).collect(Collectors.toSet());
        return ZombieLook.ofKinds(room).stream()
                .filter(look -> coming.contains(kinds.get(look.kind()).name()))
                .limit(MAX_KINDS)
                .map(look -> new Legend.Entry(kinds.get(look.kind()).name(), markers -> look.draw(markers, ORIGIN, 1)))
                .toList();
    }

    /** Returns the key to what can happen in a room's sieges, beside shots and bites. */
    public static List<Legend.Entry> ofSiege(Scenario room) {
        List<Legend.Entry> entries = new ArrayList<>();
        if (hasBoards(room) || room.barriers().stream().anyMatch(barrier -> barrier.get(Barrier.HEALTH) > 0)) {
            entries.add(new Legend.Entry("blow", markers -> SiegePainter.blow(markers, ORIGIN, ORIGIN)));
            if (anyHas(room, Settings.DEFENDER_REPAIR)) {
                entries.add(new Legend.Entry("repair", markers -> new StatusPainter(markers).plus(ORIGIN)));
            }
        }
        if (anyHas(room, Settings.DEFENDER_MAGAZINE) && anyHas(room, Settings.DEFENDER_REFILL)) {
            entries.add(new Legend.Entry("refilling", markers -> new StatusPainter(markers).refilling(ORIGIN, 0.7)));
        }
        if (room.allKinds().stream().anyMatch(kind -> room.settingsOf(kind).get(Settings.ZOMBIE_POOL_TICKS) > 0)) {
            entries.add(new Legend.Entry("pool", markers -> new EffectPainter(markers).pool(ORIGIN)));
        }
        if (room.allKinds().stream().anyMatch(kind -> room.settingsOf(kind).get(Settings.ZOMBIE_NOTICE) > 0)) {
            entries.add(new Legend.Entry("not hunting", markers -> new EffectPainter(markers).idle(ORIGIN)));
        }
        if (anyHas(room, Settings.DEFENDER_STUN)) {
            entries.add(new Legend.Entry("stunned", markers -> new EffectPainter(markers).stunned(ORIGIN)));
        }
        if (anyHas(room, Settings.DEFENDER_BLEED)) {
            entries.add(new Legend.Entry("downed", markers -> new StatusPainter(markers).downed(ORIGIN)));
            if (anyHas(room, Settings.DEFENDER_REVIVE)) {
                entries.add(
                        new Legend.Entry("being revived", markers -> new StatusPainter(markers).reviving(ORIGIN, 0.7)));
            }
        }
        return entries;
    }

    private static boolean hasBoards(Scenario room) {
        return room.entrances().stream().anyMatch(entrance -> entrance.get(Entrance.BOARDS) > 0);
    }

    private static boolean anyHas(Scenario room, Setting<Integer> setting) {
        return room.defenders().stream()
                .anyMatch(defender -> room.settingsOf(defender).get(setting) > 0);
    }
}
