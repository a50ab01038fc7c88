package dev.heathold.editor.view.experiments;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.experiments.Card;
import dev.heathold.editor.experiments.Experiments;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.Commands;
import dev.heathold.editor.view.playback.TacticRows;
import dev.heathold.editor.view.widgets.Widgets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The experiments that measure the room, over what they found. */
public final class ReviewTab {
    private ReviewTab() {}

    public static Node of(Workspace work, Commands commands) {
        VBox usual = forms(work, commands, Declaration.Page.REVIEW);
        usual.lookup(".button").getStyleClass().add(Styles.ACCENT);
        return Widgets.page(
                usual,
                TacticRows.tacticAndBot(work),
                Widgets.named(
                        "more-sieges", Widgets.section("More experiments, runs and seeds", () -> more(work, commands))),
                results(work, commands));
    }

    /** Buttons with no controls stand two abreast. */
    private static VBox forms(Workspace work, Commands commands, Declaration.Page page) {
        VBox bare = new VBox(8);
        VBox forms = new VBox(8, bare);
        for (Experiments.Offer offer : work.experiments.on(page)) {
            ExperimentForm form = new ExperimentForm(work, offer);
            List<Node> controls = form.controls();
            if (!controls.isEmpty()) {
                forms.getChildren()
                        .add(ExperimentForm.flowing(Pieces.joined(List.<Node>of(form.button(commands)), controls)));
            } else if (!bare.getChildren().isEmpty()
                    && bare.getChildren().get(bare.getChildren().size() - 1) instanceof HBox last
                    && last.getChildren().size() == 1) {
                last.getChildren().add(form.button(commands));
            } else {
                bare.getChildren().add(Widgets.row(form.button(commands)));
            }
        }
        return forms;
    }

    private static Node more(Workspace work, Commands commands) {
        VBox more = new VBox(8);
        Parameters.OF_SAMPLING.forEach(parameter -> more.getChildren()
                .add(Widgets.row(
                        Widgets.stretched(new Label(parameter.label)),
                        Widgets.counter(parameter.least, parameter.most, work.choices.number(parameter)))));
        more.getChildren().add(forms(work, commands, Declaration.Page.MORE));
        return more;
    }

    /** The newest result comes first, and the history straight after it. */
    private static Node results(Workspace work, Commands commands) {
        Node history = HistoryView.of(work.experiments.history);
        Node hint = Widgets.note(
                "A review plays the level some thousands of times. It finds how the siege ramps, where players will camp, where zombies jam, and which door is the killer. It plays the room's team, or else the best team of four.");
        VBox cards = Widgets.named("verdicts", new VBox(8));
        Value<String> openSection = new Value<>("Ramp");
        Map<Card, Node> views = new HashMap<>();
        work.experiments.cards.watch(all -> {
            views.keySet().retainAll(all);
            List<Node> shown = new ArrayList<>(all.stream()
                    .filter(card -> card.offer.declared().page != Declaration.Page.ADVICE)
                    .map(card -> views.computeIfAbsent(card, made -> CardView.of(work, commands, made, openSection)))
                    .toList());
            shown.add(Math.min(1, shown.size()), shown.isEmpty() ? hint : history);
            cards.getChildren().setAll(shown);
        });
        return cards;
    }
}
