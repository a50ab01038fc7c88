package dev.heathold.editor.view;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Material;
import dev.heathold.analysis.Nerf;
import dev.heathold.analysis.Supplies;
import dev.heathold.editor.model.Adviser;
import dev.heathold.editor.model.Exports;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.render.Figures;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Where Heathold proposes: what to build, what to open, and which numbers to use. */
final class AdvicePage {
    static final String TITLE = "Advice";

    private final Workspace work;
    private final Adviser adviser;
    private final AdviceCommands commands;

    private AdvicePage(Workspace work, AdviceCommands commands) {
        this.work = work;
        adviser = work.adviser;
        this.commands = commands;
    }

    static Node of(Workspace work, AdviceCommands commands) {
        return new AdvicePage(work, commands).build();
    }

    private Node build() {
        HBox topics = new HBox();
        for (Adviser.Topic topic : Adviser.Topic.values()) {
            String name = topic.name().toLowerCase(Locale.ROOT);
            ButtonBase button = Command.choosing(Figures.capitalised(name), adviser.topic, topic)
                    .button(Figures.capitalised(name), (Node) null, "");
            button.setTooltip(null);
            button.setMinWidth(0);
            button.setPrefWidth(0);
            topics.getChildren()
                    .add(Widgets.named(
                            "advice-" + name,
                            Widgets.styled(
                                    Widgets.stretched(button),
                                    topic == Adviser.Topic.FORTIFY
                                            ? Styles.LEFT_PILL
                                            : topic == Adviser.Topic.NERF ? Styles.CENTER_PILL : Styles.RIGHT_PILL)));
        }
        return Widgets.page(
                topics,
                shownFor(Adviser.Topic.FORTIFY, fortify()),
                shownFor(Adviser.Topic.NERF, nerf()),
                shownFor(Adviser.Topic.BALANCE, BalanceForm.of(work, commands)));
    }

    private Node shownFor(Adviser.Topic topic, Node form) {
        adviser.topic.watch(shown -> Widgets.showIf(form, shown == topic));
        return form;
    }

    private Node fortify() {
        Label area = Widgets.note("");
        work.toolbox.selection.watch(selected -> area.setText(selected.map(
                        rect -> "It builds only in the selected " + rect.width() + " × " + rect.height() + " cells.")
                .orElse("To keep it to an area, select that on the map.")));
        return new VBox(
                8,
                Widgets.paragraph("Where should the team build, to hold longest?"),
                Widgets.row(
                        Widgets.rigid(new Label("Up to")),
                        spoken(
                                "advice-budget",
                                "The most cells to build",
                                Widgets.counter(1, Supplies.MAX_BUDGET, adviser.budget)),
                        Widgets.rigid(new Label("cells of")),
                        spoken(
                                "advice-material",
                                "What to build",
                                Widgets.stretched(
                                        Widgets.picker(List.of(Material.values()), Material::key, adviser.material)))),
                tickBox("advice-move", "Let the team move too", adviser.movesTeam),
                area,
                goButton("fortify", commands.fortify, "Find the cells"),
                ProposalCard.of(work, Adviser.Topic.FORTIFY));
    }

    private Node nerf() {
        CheckBox clicked = tickBox("advice-at", "", adviser.atClicked);
        work.toolbox.inspected.watch(cell -> {
            clicked.setText(cell.map(at -> "Weaken " + at + ", not the best spot")
                    .orElse("Weaken the cell that I click, not the best spot"));
            clicked.setDisable(cell.isEmpty());
        });
        return new VBox(
                8,
                Widgets.paragraph("Which small edits stop one spot winning the level?"),
                Widgets.row(
                        Widgets.rigid(new Label("Up to")),
                        spoken("advice-edits", "The most edits", Widgets.counter(1, Nerf.MAX_EDITS, adviser.edits)),
                        Widgets.rigid(new Label("edits"))),
                tickBox("advice-entrances", "An edit may add an entrance", adviser.addsEntrances),
                clicked,
                goButton("nerf", commands.nerf, "Find the edits"),
                ProposalCard.of(work, Adviser.Topic.NERF));
    }

    static <N extends Node> N spoken(String id, String name, N control) {
        control.setAccessibleText(name);
        return Widgets.named(id, control);
    }

    private static CheckBox tickBox(String id, String text, Value<Boolean> value) {
        CheckBox box = Widgets.named(id, new CheckBox(text));
        value.watch(box::setSelected);
        box.setOnAction(event -> value.set(box.isSelected()));
        return box;
    }

    private static Node goButton(String id, Command command, String text) {
        return Widgets.named(
                id, Widgets.styled(Widgets.stretched(command.button(text, (Node) null, "")), Styles.ACCENT));
    }

    static MenuButton exportButton(Workspace work, Exports.Export export) {
        MenuButton button = Widgets.rigid(new MenuButton("Export"));
        button.getItems()
                .setAll(List.copyOf(
                        Menus.exportItems(work, List.of(export)).get(0).getItems()));
        return button;
    }
}
