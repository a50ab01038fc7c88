package dev.heathold.editor.view;

import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.model.Experiments;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;

/** A list of roles for each member of the team to place. A room with no roles doesn't show it. */
final class TeamRoles {
    private TeamRoles() {}

    static Node of(Workspace work) {
        Experiments experiments = work.experiments;
        FlowPane members = Widgets.named("team-roles", new FlowPane(4, 4));
        Value.watchAll(
                () -> {
                    Scenario room = work.edited.committed();
                    List<String> roles = room.roles().isEmpty() ? List.of() : experiments.teamRoles();
                    members.getChildren().clear();
                    for (int place = 0; place < roles.size(); place++) {
                        int member = place;
                        NamePicker picker =
                                new NamePicker(chosen -> experiments.chooseRole(member, roleAt(room, chosen)));
                        picker.show(choices(room), placeOf(room, roles.get(member)));
                        // The usual team fits one row.
                        picker.node().setPrefWidth(83);
                        members.getChildren()
                                .add(Widgets.named(
                                        "member-" + (member + 1),
                                        Widgets.explained(picker.node(), "The role of member " + (member + 1))));
                    }
                    Widgets.showIf(members, !roles.isEmpty());
                },
                work.edited.status,
                experiments.teamSize,
                experiments.chosenRoles);
        return members;
    }

    static List<String> choices(Scenario room) {
        return Pieces.joined(
                List.of("no role"), room.roles().stream().map(Role::name).toList());
    }

    static int placeOf(Scenario room, String role) {
        return room.roles().stream().map(Role::name).toList().indexOf(role) + 1;
    }

    static String roleAt(Scenario room, int choice) {
        return choice == 0 ? "" : room.roles().get(choice - 1).name();
    }
}
