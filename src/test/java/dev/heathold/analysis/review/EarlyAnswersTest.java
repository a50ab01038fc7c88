package dev.heathold.analysis.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Review;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.experiment.Host;
import dev.heathold.editor.Desk;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Workers;
import dev.heathold.report.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EarlyAnswersTest {
    @Test
    void answersComeAsTheyAreFoundAndAreTheFinalOnes() {
        List<String> early = new ArrayList<>();
        List<Double> shares = new ArrayList<>();
        Host host = new Host() {
            @Override
            public void showSoFar(Result soFar, double shareDone) {
                soFar.sections.stream().skip(early.size()).forEach(section -> early.add(section.answer));
                shares.add(shareDone);
            }
        };
        Review review = Review.of(
                Analysis.of(Examples.read("cage")),
                OptionalInt.of(2),
                Sampling.ofRuns(2),
                Workers.single(),
                new EarlyAnswers(host));
        assertThat(early)
                .hasSize(5)
                .isSubsetOf(ReviewExperiment.resultOf(review).sections.stream()
                        .map(section -> section.answer)
                        .toList());
        assertThat(shares).hasSize(4).allMatch(share -> share > 0 && share < 1);
        assertThat(shares.get(3)).isGreaterThan(shares.get(0));
    }

    @Test
    void theEditorShowsThemUntilTheWholeReviewTakesTheirPlace(@TempDir Path home) {
        try (Desk desk = new Desk(home)) {
            List<String> shown = new ArrayList<>();
            desk.work.experiments.underWay.watch(
                    card -> card.ifPresent(early -> shown.add(early.result.sentences.get(0))));
            Desk.setRuns(desk.work, 2);
            desk.work.experiments.run("review");
            desk.settle();
            assertThat(shown).hasSize(4).allMatch(sentence -> sentence.contains("The rest takes about"));
            assertThat(desk.work.experiments.underWay.get()).isEmpty();
            assertThat(desk.work.experiments.cardOf("review")).isPresent();
        }
    }
}
