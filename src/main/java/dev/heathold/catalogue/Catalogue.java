package dev.heathold.catalogue;

import dev.heathold.analysis.balance.BalanceExperiment;
import dev.heathold.analysis.balance.SweepExperiment;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.explain.ExplainExperiment;
import dev.heathold.analysis.fortify.FortifyExperiment;
import dev.heathold.analysis.layers.CompareExperiment;
import dev.heathold.analysis.layers.HeatExperiment;
import dev.heathold.analysis.nerf.NerfExperiment;
import dev.heathold.analysis.playtest.PlaytestExperiment;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.analysis.rank.TeamExperiment;
import dev.heathold.analysis.review.ReviewExperiment;
import dev.heathold.analysis.sieges.SimulateExperiment;
import dev.heathold.analysis.sieges.TournamentExperiment;
import dev.heathold.analysis.trial.CalibrateExperiment;
import dev.heathold.analysis.trial.TrialExperiment;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The experiments that the front ends offer, by their commands' names and in their order. Each is made only when it is wanted. */
public final class Catalogue {
    public static final Catalogue BUILT_IN = new Catalogue(Map.of())
            .with("heat", HeatExperiment::new)
            .with("compare", CompareExperiment::new)
            .with("rank", RankExperiment::new)
            .with("team", TeamExperiment::new)
            .with("explain", ExplainExperiment::new)
            .with("review", ReviewExperiment::new)
            .with("nerf", NerfExperiment::new)
            .with("fortify", FortifyExperiment::new)
            .with("balance", BalanceExperiment::new)
            .with("simulate", SimulateExperiment::new)
            .with("tournament", TournamentExperiment::new)
            .with("sweep", SweepExperiment::new)
            .with("playtest", PlaytestExperiment::new)
            .with("trial", TrialExperiment::new)
            .with("calibrate", CalibrateExperiment::new);

    private final Map<String, Supplier<Experiment>> makers;

    private Catalogue(Map<String, Supplier<Experiment>> makers) {
        this.makers = makers;
    }

    /** Returns a copy with one more. */
    public Catalogue with(String name, Supplier<Experiment> maker) {
        Map<String, Supplier<Experiment>> more = new LinkedHashMap<>(makers);
        more.put(name, maker);
        return new Catalogue(more);
    }

    public List<String> names() {
        return List.copyOf(makers.keySet());
    }

    public Experiment make(String name) {
        return Objects.requireNonNull(makers.get(name), name).get();
    }
}
