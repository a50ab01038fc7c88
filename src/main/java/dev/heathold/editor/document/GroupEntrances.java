package dev.heathold.editor.document;

import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.parts.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Keeps wave groups and the entrances that they name together, while either is edited. */
public final class GroupEntrances {
    private GroupEntrances() {}

    /** Renames an entrance. A name that a group goes by must be that entrance's alone, so it is made so if need be. */
    public static Scenario rename(Scenario room, int index, String name) {
        Entrance entrance = room.entrances().get(index);
        boolean needed = isUsed(room, entrance.name()) || isUsed(room, name);
        return room.withEntrance(index, entrance.withName(needed ? ownName(room, index, name) : name));
    }

    /** Sends a group in by one entrance, which gets a name if it has none, or by any. */
    public static Scenario send(Scenario room, int group, OptionalInt entrance) {
        if (entrance.isEmpty()) {
            return Part.GROUP.changed(room, group, old -> old.withEntrance(""));
        }
        int index = entrance.getAsInt();
        String name = ownName(room, index, room.entrances().get(index).name());
        return Part.GROUP.changed(
                Pieces.changeEntrance(room, index, old -> old.withName(name)), group, old -> old.withEntrance(name));
    }

    /** Starts a copy with other entrances. A group whose own is gone comes in by any. */
    static Scenario.Builder replace(Scenario room, List<Entrance> entrances) {
        Set<String> names = new HashSet<>(namesOf(entrances));
        return room.toBuilder()
                .entrances(entrances)
                .groups(room.groups().stream()
                        .map(group -> names.contains(group.entrance()) ? group : group.withEntrance(""))
                        .toList());
    }

    /**
     * Starts a copy with entrances from another room added. A second one of a name that a group uses is renamed, and
     * a group that lost its entrance to a cut gets it back.
     */
    static Scenario.Builder paste(Scenario target, List<Entrance> pasted, Scenario source) {
        List<Entrance> entrances = new ArrayList<>(target.entrances());
        for (Entrance entrance : pasted) {
            entrances.add(
                    isUsed(target, entrance.name())
                            ? entrance.withName(Names.unused(entrance.name(), namesOf(entrances)))
                            : entrance);
        }
        List<WaveGroup> groups = new ArrayList<>(target.groups());
        for (int i = 0; i < Math.min(groups.size(), source.groups().size()); i++) {
            WaveGroup old = source.groups().get(i);
            if (groups.get(i).equals(old.withEntrance(""))
                    && namesOf(pasted).contains(old.entrance())
                    && !namesOf(target.entrances()).contains(old.entrance())) {
                groups.set(i, old);
            }
        }
        return target.toBuilder().entrances(entrances).groups(groups);
    }

    private static boolean isUsed(Scenario room, String name) {
        return !name.isEmpty()
                && room.groups().stream().anyMatch(group -> group.entrance().equals(name));
    }

    private static String ownName(Scenario room, int index, String wanted) {
        return Names.unused(
                wanted.isBlank() ? "entrance " + room.letterOf(index) : wanted,
                namesOf(Pieces.removed(room.entrances(), index)));
    }

    private static List<String> namesOf(List<Entrance> entrances) {
        return entrances.stream().map(Entrance::name).toList();
    }
}
