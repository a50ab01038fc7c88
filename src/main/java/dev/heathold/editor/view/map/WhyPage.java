package dev.heathold.editor.view.map;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.explain.ExplainExperiment;
import dev.heathold.analysis.explain.Explanation;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.LiveResults;
import dev.heathold.editor.map.PaneSubject;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.words.Units;
import dev.heathold.tactics.Contribution;
import dev.heathold.tactics.scoring.Way;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;

/** Why the inspected cell scores as it does. */
public final class WhyPage {
    private static final int MAX_THREATS = 20;

    private WhyPage() {}

    public static Node of(Workspace work) {
        VBox content = Widgets.named("why", new VBox(9));
        Label disc = discNote(work.results);
        work.results.why.result.watch(
                why -> content.getChildren()
                        .setAll(
                                why.map(found -> parts(found, disc))
                                        .orElseGet(
                                                () -> List.of(
                                                        Widgets.note(
                                                                "Click any cell with the pointer, or Ctrl+click it with another tool, to see why it scores as it does.")))));
        Widgets.dimWhile(work.results.why.stale, content);
        return Widgets.page(content);
    }

    /** Says why the number on a cell's disc isn't its place among all cells. */
    private static Label discNote(LiveResults results) {
        Label note = Widgets.named("why-disc", Widgets.note(""));
        Value.watchAll(
                () -> {
                    List<Cell> discs = results.ranks
                            .result
                            .get()
                            .map(ranks -> ranks.cells(PaneSubject.NOW))
                            .orElse(List.of());
                    int number = results.why
                            .result
                            .get()
                            .map(why -> discs.indexOf(why.explanation().cell()) + 1)
                            .orElse(0);
                    note.setText("Its disc is " + number + ": the discs skip cells near a better one.");
                    Widgets.showIf(
                            note,
                            number > 0
                                    && results.why
                                            .result
                                            .get()
                                            .filter(why -> why.explanation() instanceof Explanation.Scored scored
                                                    && scored.position().rank() != number)
                                            .isPresent());
                },
                results.why.result,
                results.ranks.result);
        return note;
    }

    private static List<Node> parts(LiveResults.Why why, Label disc) {
        List<Node> parts = new ArrayList<>();
        parts.add(Widgets.named(
                "verdict",
                Widgets.styled(Widgets.paragraph(ExplainExperiment.headline(why.explanation())), Styles.TEXT_BOLD)));
        if (why.explanation() instanceof Explanation.Scored scored) {
            parts.add(disc);
            for (Contribution term : scored.terms()) {
                String points = Figures.fixed(term.points(), 2) + " of " + Figures.fixed(term.possible(), 2);
                parts.add(bar(
                        term.criterion(),
                        term.question(),
                        term.rating(),
                        points,
                        term.reason(),
                        term.equals(scored.weakest()) ? "weakest" : "rating"));
            }
            parts.add(Widgets.heading("Where its danger comes from"));
            scored.threats().stream()
                    .sorted(Comparator.comparingDouble(threat -> -threat.share()))
                    .limit(MAX_THREATS)
                    .forEach(threat -> parts.add(threat(why.room(), threat)));
            parts.add(Widgets.note(
                    "The dots on the maps are its lanes: where it sees zombies on their way, within range."));
        }
        return parts;
    }

    private static Node threat(Scenario room, Explanation.Threat threat) {
        Way way = threat.way();
        String name = room.entrances().get(way.entrance()).name();
        String walk = way.exists()
                ? "a walk of " + Units.of(room).lengthInWords(way.walk()) + ", "
                        + Figures.fixed(Units.of(room).length(way.underFire()), 1) + " of them under fire"
                        + (way.toll() > 0
                                ? ", and " + Units.of(room).timeInWords(way.ticksAtBarriers(room)) + " at barriers"
                                : "")
                : room.isActive(way.entrance()) ? "it has no way here" : "no zombie comes by it in wave " + room.wave();
        return bar(
                (room.letterOf(way.entrance()) + " " + name).strip(),
                room.entranceLabel(way.entrance()),
                threat.share(),
                Figures.percent(threat.share()),
                walk,
                "threat");
    }

    private static Node bar(String name, String meaning, double share, String figure, String reason, String style) {
        ProgressBar bar = Widgets.styled(Widgets.stretched(new ProgressBar(share)), style);
        bar.setPrefWidth(60);
        Label label =
                Widgets.explained(Widgets.styled(Widgets.label(Figures.capitalised(name)), "setting-name"), meaning);
        return new VBox(
                1,
                Widgets.row(label, bar, Widgets.styled(new Label(figure), "points")),
                Widgets.note(Figures.sentence(reason)));
    }
}
