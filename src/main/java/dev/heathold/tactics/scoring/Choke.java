package dev.heathold.tactics.scoring;

import java.util.Locale;

/** Do narrow places thin the stream to what the guns can kill? It is their rate of kills over the stream's own. */
record Choke(Facts facts) implements CriterionRule {
    @Override
    public double rate(int index) {
        return facts.streams().choke(index);
    }

    @Override
    public String reason(int index) {
        return rate(index) >= 1
                ? "zombies come no faster than the guns kill them"
                : String.format(Locale.ROOT, "zombies come %.1f times as fast as the guns kill them", 1 / rate(index));
    }
}
