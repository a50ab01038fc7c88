package dev.heathold.analysis.review;

import dev.heathold.analysis.Review;
import dev.heathold.analysis.experiment.Host;
import dev.heathold.report.Result;
import dev.heathold.report.Section;
import java.util.ArrayList;
import java.util.List;

/** Hands a front end a review's answers as they come, with the share of the work that is done. */
final class EarlyAnswers implements ReviewStep.Watcher {
    private final Host host;
    private final List<Section> sections = new ArrayList<>();

    EarlyAnswers(Host host) {
        this.host = host;
    }

    @Override
    public void finished(ReviewStep step, Review soFar, double shareDone) {
        ReviewSections all = new ReviewSections(soFar, List.of(soFar));
        sections.addAll(
                switch (step) {
                    case CAMPS -> List.of(all.camps());
                    case SIEGES -> List.of(all.ramp(), all.jams());
                    case DOORS -> List.of(all.doors());
                    case SIZES -> List.of(all.sizes());
                    case LOOPS -> List.of(all.loops());
                    case STAGES -> List.of(all.stages());
                });
        Result result = new Result("level review", soFar.room());
        result.sections.addAll(sections);
        host.showSoFar(result, shareDone);
    }
}
