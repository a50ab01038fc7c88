package dev.heathold.editor.view.experiments;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.experiments.Card;
import dev.heathold.editor.experiments.Experiments;
import dev.heathold.editor.map.LayerWords;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.Commands;
import dev.heathold.editor.view.playback.TacticRows;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.NamePicker;
import dev.heathold.editor.view.widgets.Widgets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A page of experiments, one on show at a time: its form, and under that its last result. */
public final class ExperimentsPage {
    private ExperimentsPage() {}

    /** Returns whether a click on the map is an answer to the Review page's form, and so mustn't turn the page. */
    public static boolean takesClicks(Experiments experiments) {
        return experiments.named(experiments.topic.get()).declared().parameters.stream()
                .anyMatch(parameter -> parameter.control == Parameter.Control.CELL);
    }

    /** Returns the page on which a level is reviewed and improved. */
    public static Node review(Workspace work, Commands commands) {
        return Widgets.page(
                Widgets.row(
                        Widgets.rigid(new Label("Team of")),
                        PositionsPage.teamSize(work, "review-size"),
                        Widgets.rigid(new Label("Tactic")),
                        TacticRows.tactic(work, "siege-tactic")),
                Widgets.pills(
                        "topic",
                        work.experiments.on(Declaration.Page.REVIEW).stream()
                                .map(offer ->
                                        Command.choosing(offer.declared().title, work.experiments.topic, offer.name()))
                                .toList()),
                forms(work, commands, Declaration.Page.REVIEW));
    }

    public static Node research(Workspace work, Commands commands) {
        Experiments experiments = work.experiments;
        return Widgets.page(
                Widgets.spoken(
                        "research-topic",
                        "The experiment",
                        Widgets.stretched(Widgets.picker(
                                experiments.on(Declaration.Page.RESEARCH).stream()
                                        .map(Experiments.Offer::name)
                                        .toList(),
                                name -> experiments.named(name).declared().action,
                                experiments.researchTopic))),
                forms(work, commands, Declaration.Page.RESEARCH),
                Widgets.named(
                        "section-code",
                        Widgets.section(
                                "Your own bot, criteria and danger maps",
                                () -> new VBox(8, TacticRows.bot(work), plugins(work)))),
                Widgets.named("section-sampling", Widgets.section("Runs and seeds", () -> sampling(work))));
    }

    private static Node plugins(Workspace work) {
        NamePicker picker = new NamePicker(
                choice -> work.rooms.scoreBy(work.rooms.now.get().models().get(choice)));
        work.rooms.now.watch(analysis -> picker.show(
                analysis.models().stream()
                        .map(model -> LayerWords.nameOf(model, analysis.scenario()))
                        .toList(),
                analysis.models().stream().map(Layer::key).toList().indexOf(analysis.scoringModel())));
        return new VBox(
                8,
                Widgets.button("Load a plugin…", work.plugins::choose),
                Widgets.row(
                        Widgets.rigid(new Label("The score reads")),
                        Widgets.named("ranking-model", Widgets.stretched(picker.node()))));
    }

    private static Node sampling(Workspace work) {
        VBox rows = new VBox(8);
        for (Parameter<?> parameter : List.of(Parameters.SIEGE_RUNS, Parameters.RUNS, Parameters.SEED)) {
            rows.getChildren()
                    .add(Widgets.row(
                            Widgets.stretched(new Label(parameter.label)),
                            Widgets.counter(parameter.least, parameter.most, work.choices.number(parameter))));
        }
        rows.getChildren().add(ExperimentForm.tickBox(Parameters.REFINE, work.choices.words(Parameters.REFINE)));
        return rows;
    }

    /** A form is made when it is first on show. */
    private static Node forms(Workspace work, Commands commands, Declaration.Page page) {
        VBox holder = new VBox();
        Map<String, Node> made = new HashMap<>();
        work.experiments
                .topicOn(page)
                .watch(name -> holder.getChildren()
                        .setAll(made.computeIfAbsent(
                                name, absent -> form(work, commands, work.experiments.named(name)))));
        return holder;
    }

    private static Node form(Workspace work, Commands commands, Experiments.Offer offer) {
        ExperimentForm form = new ExperimentForm(work, offer);
        Label about = Widgets.paragraph(offer.declared().description);
        VBox result = new VBox(8);
        Value<String> openSection = new Value<>("");
        Experiments experiments = work.experiments;
        Node history = HistoryView.of(experiments.history);
        Value<Optional<Card>> card = Value.derived(
                () -> experiments
                        .underWay
                        .get()
                        .filter(early -> early.offer.equals(offer))
                        .or(() -> experiments.cardOf(offer.name())),
                experiments.cards,
                experiments.underWay);
        card.watch(shown -> {
            Widgets.showIf(about, shown.isEmpty());
            result.getChildren().clear();
            shown.ifPresent(one -> result.getChildren().add(CardView.of(work, commands, one, openSection)));
            shown.flatMap(one -> one.result.sieges)
                    .ifPresent(compared -> result.getChildren().add(history));
        });
        List<Node> controls = form.controls();
        VBox parts = new VBox(8, about, Widgets.styled(form.button(commands), Styles.ACCENT), result);
        if (!controls.isEmpty()) {
            parts.getChildren().add(1, ExperimentForm.flowing(controls));
        }
        return parts;
    }
}
