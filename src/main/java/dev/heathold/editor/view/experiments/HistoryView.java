package dev.heathold.editor.view.experiments;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.editor.experiments.SiegeHistory;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.BarRow;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.report.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The sieges so far as bars, newest first, each with what was changed and what that gained. */
final class HistoryView {
    private HistoryView() {}

    static Node of(SiegeHistory history) {
        VBox rows = Widgets.named("history", new VBox());
        Label meaning = Widgets.note("");
        VBox card = Widgets.styled(
                new VBox(4, Widgets.styled(new Label("History"), Styles.TEXT_BOLD), meaning, rows), "verdict");
        Value.watchAll(
                () -> {
                    List<SiegeHistory.Entry> entries = history.entries.get();
                    int focused = IntStream.range(0, rows.getChildren().size())
                            .filter(place -> rows.getChildren().get(place).isFocused())
                            .findFirst()
                            .orElse(-1);
                    double most = entries.stream()
                            .mapToDouble(entry -> entry.held().waves().mean())
                            .reduce(Double.MIN_NORMAL, Math::max);
                    rows.getChildren()
                            .setAll(entries.stream()
                                    .map(entry -> row(history, entry, most))
                                    .toList());
                    if (focused >= 0 && focused < entries.size()) {
                        rows.getChildren().get(focused).requestFocus();
                    }
                    meaning.setText(
                            history.baseline
                                    .get()
                                    .map(base ->
                                            "Waves held, and the gain over #" + base.number() + ", which is pinned.")
                                    .orElse(
                                            "Waves held, and the gain over the one before. Choose one to compare the others with."));
                    Widgets.showIf(card, entries.size() > 1);
                },
                history.entries,
                history.baseline);
        return card;
    }

    private static Node row(SiegeHistory history, SiegeHistory.Entry entry, double most) {
        double waves = entry.held().waves().mean();
        String gain =
                history.gainOf(entry).map(own -> "  " + Words.gain(own, 1)).orElse("");
        Button row = BarRow.of(
                "#" + entry.number() + gain,
                waves / most,
                SiegeNotes.inBrief(entry.held()),
                entry.change(),
                () -> history.compareWith(entry));
        return history.baseline.get().equals(Optional.of(entry)) ? Widgets.styled(row, "baseline") : row;
    }
}
