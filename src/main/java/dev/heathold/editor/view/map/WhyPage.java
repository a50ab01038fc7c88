package dev.heathold.editor.view.map;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Layers;
import dev.heathold.analysis.explain.ExplainExperiment;
import dev.heathold.analysis.explain.Explanation;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.LayerWords;
import dev.heathold.editor.map.LiveResults;
import dev.heathold.editor.state.SystemKeys;
import dev.heathold.editor.view.widgets.Widgets;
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

        work.results.why.result.watch(why -> content.getChildren()
                .setAll(why.map(found -> parts(found))
                        .orElseGet(() -> List.of(Widgets.note(SystemKeys.in(
                                "Click a row, or Ctrl+click any cell, to see why it scores as it does."))))));
        Widgets.dimWhile(work.results.why.stale, content);
        return Widgets.page(content);
    }

    private static List<Node> parts(LiveResults.Why why) {
        List<Node> parts = new ArrayList<>();
        parts.add(Widgets.named(
                "verdict",
                Widgets.styled(Widgets.paragraph(ExplainExperiment.headline(why.explanation())), Styles.TEXT_BOLD)));
        if (why.explanation() instanceof Explanation.Scored scored) {

            for (Contribution term : scored.terms().stream()
                    .sorted(Comparator.comparingDouble(one -> -one.possible()))
                    .toList()) {
                String points = Figures.fixed(term.points(), 2) + " of " + Figures.fixed(term.possible(), 2);
                parts.add(bar(
                        Layers.BUILT_IN
                                .find(term.criterion())
                                .map(layer -> LayerWords.nameOf(layer, why.room()))
                                .orElse(term.criterion()),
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
            parts.add(Widgets.note("The dots on the maps show where it has zombies in sight and in range."));
        }
        return parts;
    }

    private static Node threat(Scenario room, Explanation.Threat threat) {
        Way way = threat.way();
        String name = room.entrances().get(way.entrance()).name();
        String walk = way.exists()
                ? "a walk of " + Units.of(room).lengthInWords(way.walk()) + ", "
                        + Figures.fixed(Units.of(room).length(way.underFire()), 1) + " of them under fire"
                        + (way.penalty() > 0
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
