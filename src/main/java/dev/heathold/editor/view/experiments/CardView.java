package dev.heathold.editor.view.experiments;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.experiments.Card;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.Commands;
import dev.heathold.editor.view.Menus;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Writes any result as a card: its figure, its sentences, its chart, and its sections, changes or tables. */
final class CardView {
    /** A longer table is for an export. */
    private static final int MAX_ROWS = 100;

    private CardView() {}

    /** Takes the topic of the section that is open, which outlasts the card. */
    static Node of(Workspace work, Commands commands, Card card, Value<String> openSection) {
        Result result = card.result;
        String title = card.offer.declared().title;
        MenuButton export = Widgets.menu("Export", Menus.formatsOf(work, card::export));
        export.setAccessibleText("Export: " + title);
        Widgets.showIf(export, !work.experiments.underWay.get().equals(Optional.of(card)));
        Label age = Widgets.styled(new Label(), Styles.WARNING);
        card.open.watch(open -> age.setText(card.isCurrent() ? "" : "out of date"));

        List<Node> parts = new ArrayList<>(
                List.of(Widgets.row(Widgets.styled(new Label(title), Styles.TEXT_BOLD), age, new Spacer(), export)));
        result.figures.stream()
                .limit(1)
                .forEach(figure -> parts.add(Widgets.row(
                        Widgets.styled(Widgets.rigid(new Label(figure.value())), "headline"),
                        new VBox(
                                Widgets.styled(new Label(figure.meaning()), Styles.TEXT_BOLD),
                                Widgets.note(figure.method())))));
        result.warnings.forEach(warning -> parts.add(Widgets.styled(Widgets.paragraph(warning), Styles.WARNING)));

        result.sentences.stream().limit(1).forEach(headline -> parts.add(Widgets.paragraph(Words.unbroken(headline))));
        result.chart.ifPresent(chart -> parts.add(new ChartView(work, card).build(chart)));
        result.said().stream().skip(1).forEach(line -> parts.add(Widgets.note(Words.unbroken(line))));
        result.sections.stream()
                .filter(section -> !section.topic.isEmpty())
                .forEach(section -> parts.add(SectionView.of(work, commands, section, openSection)));
        if (!result.changes.isEmpty() && result.isTakenIn.isEmpty()) {
            parts.add(changes(work, card));
        }
        // Changes that are marked on the map, and a chart's points, stand for the table's rows.
        if (result.points.isEmpty()
                && result.changes.stream().allMatch(change -> change.ghosts().isEmpty())) {
            result.tables.forEach(table -> parts.add(table(work, table)));
        }

        if (!result.matches.isEmpty()) {
            parts.add(replays(work, card));
        }
        result.notes.forEach(line -> parts.add(Widgets.note(Words.unbroken(line))));
        VBox view = Widgets.named("card-" + card.offer.name(), Widgets.styled(new VBox(4), "verdict"));
        view.getChildren().setAll(parts);
        return view;
    }

    private static Node replays(Workspace work, Card card) {
        List<Result.Match> matches = card.result.matches;
        Value<Result.Match> match = new Value<>(matches.get(matches.size() - 1));
        int first = (int) match.get().seed();
        Value<Integer> seed = new Value<>(first);
        Node picker = Widgets.spoken(
                "replay-match", "Whose siege", Widgets.stretched(Widgets.picker(matches, Result.Match::label, match)));
        Widgets.showIf(picker, matches.size() > 1);
        return new VBox(
                4,
                picker,
                Widgets.row(
                        Widgets.rigid(new Label("Seed")),
                        Widgets.spoken(
                                "replay-seed",
                                "The seed to watch",
                                Widgets.counter(first, first + match.get().runs() - 1, seed)),
                        Widgets.named(
                                "replay",
                                Widgets.button(
                                        "Watch",
                                        () -> work.experiments.watch(
                                                card, match.get().on(seed.get()))))));
    }

    private static Node table(Workspace work, Table<?> table) {
        GridPane grid = new GridPane(12, 3);
        List<Table.Line> lines = table.lines(Table.Reader.CARD).limit(MAX_ROWS).toList();
        if (!lines.isEmpty()) {
            grid.addRow(
                    0,
                    table.headings(Table.Reader.CARD).stream()
                            .map(heading -> Widgets.rigid(Widgets.note(heading)))
                            .toArray(Node[]::new));
        }
        for (Table.Line line : lines) {
            int row = grid.getRowCount();
            for (int column = 0; column < line.cells().size(); column++) {
                String text = line.cells().get(column);
                Label label = Widgets.paragraph(text);
                if (line.at().isPresent()) {
                    // One stop for the keyboard in each row.
                    Widgets.link(label, () -> line.at().ifPresent(work::goTo)).setFocusTraversable(column == 0);
                }
                GridPane.setValignment(label, VPos.TOP);
                grid.add(text.length() < 14 ? Widgets.rigid(label) : label, column, row);
            }
        }
        return grid;
    }

    /** Returns the changes that the ghosts on the map stand for, to accept all at once or one by one. */
    private static Node changes(Workspace work, Card card) {
        VBox rows = Widgets.styled(new VBox(5), "advice");
        List<Result.Change> changes = card.result.changes;
        card.open.watch(open -> {
            boolean hadFocus = rows.isFocusWithin();
            rows.getChildren().clear();
            for (Result.Change change : changes) {
                boolean isTaken = open.map(left -> !left.contains(change)).orElse(card.isUsedUp());
                Button accept = Widgets.styled(
                        Widgets.button(isTaken ? "Done" : "Accept", () -> card.accept(change::equals)), "accept");
                accept.setDisable(isTaken || open.isEmpty());
                rows.getChildren()
                        .add(Widgets.row(
                                Widgets.link(
                                        Widgets.paragraph(change.label()),
                                        () -> change.ghosts().stream()
                                                .limit(1)
                                                .forEach(ghost -> work.viewport.reveal(ghost.cell()))),
                                new Spacer(),
                                Widgets.styled(Widgets.rigid(new Label(change.effect())), Styles.TEXT_BOLD),
                                Widgets.spoken(
                                        card.offer.name() + "-accept-" + (changes.indexOf(change) + 1),
                                        "Accept: " + change.label() + " " + change.effect(),
                                        accept)));
                if (!change.detail().isEmpty()) {
                    rows.getChildren().add(Widgets.note(change.detail()));
                }
            }
            Button all = Widgets.named(
                    "accept-all",
                    Widgets.styled(Widgets.button("Accept all", () -> card.accept(change -> true)), Styles.ACCENT));
            all.setDisable(open.orElse(List.of()).isEmpty());
            rows.getChildren()
                    .add(Widgets.row(
                            all,
                            Widgets.named(
                                    "dismiss-advice",
                                    Widgets.button("Dismiss", () -> work.experiments.dismiss(card.offer.name())))));
            if (hadFocus) {
                // The button that was pressed is gone, so the keys go on to the next.
                rows.getChildren().stream()
                        .flatMap(part -> part.lookupAll(".button").stream())
                        .filter(button -> !button.isDisabled())
                        .findFirst()
                        .ifPresent(Node::requestFocus);
            }
        });
        return rows;
    }
}
