package dev.heathold.editor.view.experiments;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.experiments.Card;
import dev.heathold.editor.experiments.Experiments;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.Commands;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Where Heathold proposes: what to build, what to open, and which numbers to use. One kind of advice is on show at a time. */
public final class AdvicePage {
    public static final String TITLE = "Advice";

    private AdvicePage() {}

    /** Returns whether a click on the map is an answer to the form on show, and so mustn't turn the page. */
    public static boolean takesClicks(String page, Experiments experiments) {
        return page.equals(TITLE)
                && experiments.named(experiments.topic.get()).declared().parameters.stream()
                        .anyMatch(parameter -> parameter.control == Parameter.Control.CELL);
    }

    public static Node of(Workspace work, Commands commands) {
        List<Experiments.Offer> offers = work.experiments.on(Declaration.Page.ADVICE);
        HBox topics = new HBox();
        VBox forms = new VBox();
        for (Experiments.Offer offer : offers) {
            int index = offers.indexOf(offer);
            ButtonBase pill = Command.choosing(offer.declared().title, work.experiments.topic, offer.name())
                    .button(offer.declared().title, (Node) null, "");
            pill.setTooltip(null);
            topics.getChildren()
                    .add(Widgets.named(
                            "advice-" + offer.name(),
                            Widgets.styled(
                                    Widgets.stretched(pill),
                                    index == 0
                                            ? Styles.LEFT_PILL
                                            : index + 1 < offers.size() ? Styles.CENTER_PILL : Styles.RIGHT_PILL)));

            ExperimentForm form = new ExperimentForm(work, offer);
            VBox result = new VBox();
            Value<Optional<Card>> card = Value.empty();
            work.experiments.cards.watch(all -> card.set(work.experiments.cardOf(offer.name())));
            card.watch(shown -> result.getChildren()
                    .setAll(shown.stream()
                            .map(one -> CardView.of(work, commands, one, new Value<>("")))
                            .toList()));
            VBox part = new VBox(
                    8,
                    Widgets.paragraph(offer.declared().description),
                    ExperimentForm.flowing(form.controls()),
                    Widgets.styled(form.button(commands), Styles.ACCENT),
                    result);
            work.experiments.topic.watch(topic -> Widgets.showIf(part, topic.equals(offer.name())));
            forms.getChildren().add(part);
        }
        return Widgets.page(topics, forms);
    }
}
