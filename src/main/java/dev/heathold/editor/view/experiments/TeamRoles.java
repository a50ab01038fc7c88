package dev.heathold.editor.view.experiments;

import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.rules.DefenderForm;
import dev.heathold.editor.view.widgets.NamePicker;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Scenario;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;

/** A list of roles for each member of the team to place. A room with no roles doesn't show it. */
final class TeamRoles {
    private TeamRoles() {}

    static Node of(Workspace work, Parameter<?> parameter) {
        FlowPane members = Widgets.named("team-roles", new FlowPane(4, 4));
        Value.watchAll(
                () -> {
                    Scenario room = work.edited.committed();
                    List<String> roles = room.roles().isEmpty() ? List.of() : work.choices.roles(parameter);
                    members.getChildren().clear();
                    for (int place = 0; place < roles.size(); place++) {
                        int member = place;
                        NamePicker picker = new NamePicker(chosen ->
                                work.choices.chooseRole(parameter, member, DefenderForm.roleAt(room, chosen)));
                        picker.show(DefenderForm.roleChoices(room), DefenderForm.choiceOf(room, roles.get(member)));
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
                work.choices.number(Parameters.SIZE),
                work.choices.words(parameter));
        return members;
    }
}
