package dev.heathold.editor.view;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Layer;
import dev.heathold.editor.document.Names;
import dev.heathold.editor.model.Experiments;
import dev.heathold.editor.model.ResultCard;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Team;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** The experiments that simulate, over what they found. */
final class SiegesPage {
    private SiegesPage() {}

    static Node of(Workspace work, Commands commands) {
        Experiments experiments = work.experiments;
        CheckBox refine = Widgets.rigid(
                Widgets.explained(
                        new CheckBox("Refine"),
                        "Improve the team by simulation, which takes longer. A trial then also tries the refined ranking's pick."));
        refine.setOnAction(event -> experiments.refine.set(refine.isSelected()));
        VBox cards = Widgets.named("verdicts", new VBox(8));
        Value<List<Boolean>> current = new Value<>(List.of());
        Value.watchAll(
                () -> current.set(experiments.cards.get().stream()
                        .map(result -> isCurrent(work, result))
                        .toList()),
                work.edited.room,
                experiments.cards);
        Value.watchAll(
                () -> cards.getChildren()
                        .setAll(experiments.cards.get().stream()
                                .map(result -> card(work, result))
                                .toList()),
                experiments.cards,
                current);
        return Widgets.page(
                Widgets.row(
                        button(
                                "place-team",
                                commands.placeTeam,
                                "Place a team of",
                                "Chooses the cells together, so that they pool their fire."),
                        Widgets.counter(1, Team.MAX_SIZE, experiments.teamSize),
                        refine),
                TeamRoles.of(work),
                TacticRows.tacticAndBot(work),
                Widgets.row(
                        Widgets.rigid(new Label("Runs")),
                        Widgets.counter(1, Batch.MAX_RUNS, experiments.runs),
                        new Spacer(),
                        Widgets.rigid(new Label("First seed")),
                        Widgets.counter(0, 999_999_999, experiments.seed)),
                Widgets.row(
                        button(
                                "besiege",
                                commands.besiege,
                                "Run sieges",
                                "How long the defenders hold. A pinned room is besieged on the same seeds."),
                        button("survival", commands.survival, "Survival map", Layer.SURVIVAL.meaning())),
                Widgets.row(
                        button(
                                "refine",
                                commands.refineRanking,
                                "Refine ranking",
                                "Simulates the most promising cells, and lists them by waves held."),
                        button(
                                "trial",
                                commands.trial,
                                "Trial the score",
                                "How well the score predicts survival, beside simpler guesses.")),
                Widgets.row(
                        button(
                                "tournament",
                                commands.tournament,
                                "Tournament",
                                "Plays tactics and your bot on the same seeds, and gives each one's gain over the first."),
                        TacticRows.whoPlays(work.tournament)),
                cards);
    }

    private static Node button(String id, Command command, String text, String meaning) {
        ButtonBase button = command.button(text, (Node) null, meaning);
        button.setMinWidth(0);
        button.setPrefWidth(0);
        // A box that is being typed in hands over its number on losing the focus.
        button.addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> button.getScene().getRoot().requestFocus());
        return Widgets.named(id, Widgets.stretched(button));
    }

    private static boolean isCurrent(Workspace work, ResultCard result) {
        return Names.areAllThatDiffers(result.room(), work.edited.room.get());
    }

    private static Node card(Workspace work, ResultCard result) {
        MenuButton export = Widgets.rigid(new MenuButton("Export"));
        List<Menu> menus = Menus.exportItems(work, result.exports());
        export.getItems().setAll(menus.size() == 1 ? List.copyOf(menus.get(0).getItems()) : menus);
        Label age = Widgets.styled(new Label(isCurrent(work, result) ? "" : "out of date"), Styles.WARNING);
        VBox card = Widgets.styled(
                new VBox(
                        4,
                        Widgets.row(
                                Widgets.styled(new Label(result.title()), Styles.TEXT_BOLD),
                                age,
                                new Spacer(),
                                export)),
                "verdict");
        result.lines()
                .forEach(line -> card.getChildren()
                        .add(card.getChildren().size() == 1 ? Widgets.paragraph(line) : Widgets.note(line)));
        GridPane table = new GridPane(14, 3);
        for (ResultCard.Line row : result.table()) {
            boolean isHeading = table.getRowCount() == 0;
            table.addRow(
                    table.getRowCount(),
                    row.columns().stream()
                            .map(text -> {
                                Label label = isHeading ? Widgets.note(text) : Widgets.paragraph(text);
                                row.cell()
                                        .ifPresent(cell -> Widgets.styled(label, "link")
                                                .setOnMouseClicked(event -> work.goTo(cell)));
                                GridPane.setValignment(label, VPos.TOP);
                                return text.length() < 14 ? Widgets.rigid(label) : label;
                            })
                            .toArray(Node[]::new));
        }
        card.getChildren().add(table);
        return card;
    }
}
