package dev.heathold.editor.view;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Layer;
import dev.heathold.editor.model.Experiments;
import dev.heathold.editor.model.ResultCard;
import dev.heathold.editor.model.Reviewing;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** The experiments that simulate, over what they found. */
final class ReviewTab {
    private ReviewTab() {}

    static Node of(Workspace work, Commands commands) {
        Experiments experiments = work.experiments;
        CheckBox refine = Widgets.rigid(
                Widgets.explained(
                        new CheckBox("Refine"),
                        "Improve the team by simulation, which takes longer. A trial then also tries the refined ranking's pick."));
        refine.setOnAction(event -> experiments.refine.set(refine.isSelected()));
        Node review = button(
                "review",
                commands.review,
                "Review the level",
                "How it ramps, where players will camp, where it jams, and which door is the killer. A pinned room is reviewed too.");
        return Widgets.page(
                Widgets.row(
                        Widgets.styled(review, Styles.ACCENT),
                        button(
                                "besiege",
                                commands.besiege,
                                "Run sieges",
                                "Only how long the team holds, which is quick. A pinned room is besieged on the same seeds.")),
                Widgets.row(
                        button(
                                "place-team",
                                commands.placeTeam,
                                "Place a team of",
                                "Chooses the cells together, so that they pool their fire."),
                        teamSize(experiments),
                        refine),
                TeamRoles.of(work),
                TacticRows.tacticAndBot(work),
                Widgets.named(
                        "more-sieges", Widgets.section("More experiments, runs and seeds", () -> more(work, commands))),
                results(work, commands));
    }

    private static Node teamSize(Experiments experiments) {
        Node size = Widgets.counter(1, Team.MAX_SIZE, experiments.teamSize);
        size.setAccessibleText("Members of the team to place");
        return size;
    }

    private static Node more(Workspace work, Commands commands) {
        return new VBox(
                8,
                counter("Runs of an experiment", Widgets.counter(1, Batch.MAX_RUNS, work.experiments.runs)),
                counter("Runs of a review", Widgets.counter(1, Batch.MAX_RUNS, work.reviewing.runs)),
                counter("First seed", Widgets.counter(0, 999_999_999, work.experiments.seed)),
                Widgets.row(
                        button(
                                "tournament",
                                commands.tournament,
                                "Tournament",
                                "Plays tactics and your bot on the same seeds, and gives each one's gain over the first."),
                        TacticRows.whoPlays(work.tournament)),
                Widgets.row(
                        button("survival", commands.survival, "Survival map", Layer.SURVIVAL.meaning()),
                        button(
                                "refine",
                                commands.refineRanking,
                                "Refine ranking",
                                "Simulates the most promising cells, and lists them by waves held.")),
                Widgets.row(button(
                        "trial",
                        commands.trial,
                        "Trial the score",
                        "How well the score predicts survival, beside simpler guesses.")));
    }

    private static Node counter(String name, Node counter) {
        return Widgets.row(Widgets.stretched(new Label(name)), counter);
    }

    /** The newest result comes first, and the history straight after it. */
    private static Node results(Workspace work, Commands commands) {
        Experiments experiments = work.experiments;
        ReviewView reviews = new ReviewView(work, commands.advice.nerf);
        Node history = HistoryView.of(experiments.history);
        Node hint = Widgets.note(
                "A review plays the level some thousands of times. It finds how the siege ramps, where players will camp, where zombies jam, and which door is the killer. It plays the room's team, or else the best team of four.");
        VBox cards = Widgets.named("verdicts", new VBox(8));
        Value<List<Boolean>> current = new Value<>(List.of());
        Value.watchAll(
                () -> current.set(experiments.cards.get().stream()
                        .map(result -> ResultCardView.isCurrent(work, result))
                        .toList()),
                work.edited.room,
                experiments.cards);
        Value.watchAll(
                () -> {
                    List<Node> shown = new ArrayList<>();
                    for (ResultCard result : experiments.cards.get()) {
                        VBox card = ResultCardView.of(work, result);
                        work.reviewing
                                .result
                                .get()
                                .filter(report -> result.title().equals(Reviewing.TITLE))
                                .ifPresent(report -> card.getChildren()
                                        .add(reviews.of(report, ResultCardView.isCurrent(work, result))));
                        shown.add(card);
                    }
                    shown.add(Math.min(1, shown.size()), shown.isEmpty() ? hint : history);
                    cards.getChildren().setAll(shown);
                },
                experiments.cards,
                current,
                work.preferences.dark);
        return cards;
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
}
