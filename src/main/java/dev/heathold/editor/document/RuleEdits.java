package dev.heathold.editor.document;

import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.WavePlan;
import dev.heathold.scenario.ZombieKind;
import dev.heathold.scenario.parts.Part;
import java.util.List;
import java.util.Optional;

/** The edits to a room's kinds, roles and wave groups. Whatever refers to one of them follows it. */
public final class RuleEdits {
    private RuleEdits() {}

    /** Adds a kind, and a group that brings one of it in each wave, so that it can be seen at once. */
    public static Scenario addKind(Scenario room) {
        String name = Names.unused("new kind", Part.KIND.namesIn(room));
        return room.toBuilder()
                .kinds(Pieces.joined(room.kinds(), List.of(ZombieKind.of(name))))
                .groups(Pieces.joined(WavePlan.groupsOf(room), List.of(WaveGroup.of(name))))
                .build();
    }

    public static Scenario renameKind(Scenario room, int index, String name) {
        String oldName = room.kinds().get(index).name();
        return room.toBuilder()
                .kinds(Pieces.changed(room.kinds(), index, old -> old.withName(name)))
                .groups(room.groups().stream()
                        .map(group -> group.kind().equals(oldName) ? group.withKind(name) : group)
                        .toList())
                .build();
    }

    /** Removes a kind, and the groups that brought it. */
    static Scenario removeKind(Scenario room, int index) {
        String name = room.kinds().get(index).name();
        return room.toBuilder()
                .kinds(Pieces.removed(room.kinds(), index))
                .groups(room.groups().stream()
                        .filter(group -> !group.kind().equals(name))
                        .toList())
                .build();
    }

    public static Scenario addRole(Scenario room) {
        String name = Names.unused("new role", Part.ROLE.namesIn(room));
        return room.toBuilder()
                .roles(Pieces.joined(room.roles(), List.of(Role.of(name))))
                .build();
    }

    public static Scenario renameRole(Scenario room, int index, String name) {
        return recast(room, index, name)
                .roles(Pieces.changed(room.roles(), index, old -> old.withName(name)))
                .build();
    }

    /** Removes a role. Its defenders stay, with none. */
    static Scenario removeRole(Scenario room, int index) {
        return recast(room, index, "")
                .roles(Pieces.removed(room.roles(), index))
                .build();
    }

    private static Scenario.Builder recast(Scenario room, int role, String name) {
        Optional<String> oldName = Optional.of(room.roles().get(role).name());
        return room.toBuilder()
                .defenders(room.defenders().stream()
                        .map(defender -> defender.role().equals(oldName) ? defender.withRole(name) : defender)
                        .toList());
    }

    /** Adds a group. The first is what the room's waves brought already, since groups take the place of that. */
    public static Scenario addGroup(Scenario room) {
        return room.toBuilder()
                .groups(
                        room.groups().isEmpty()
                                ? WavePlan.groupsOf(room)
                                : Pieces.joined(room.groups(), List.of(WaveGroup.of(""))))
                .build();
    }
}
