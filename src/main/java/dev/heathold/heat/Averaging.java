package dev.heathold.heat;

import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Walls;

/**
 * The diffusion step, {@code h' = (1 − loss) × ((1 − rate) × h + rate × mean of the 8 neighbours)}, as a weight for each
 * legal neighbour and one for the cell itself. The danger map and the scent both take this step.
 */
record Averaging(double rate, double loss, Walls walls) {
    static Averaging ofDanger(Settings settings) {
        return new Averaging(
                settings.get(Settings.DIFFUSION_RATE),
                settings.get(Settings.DIFFUSION_LOSS),
                settings.get(Settings.DIFFUSION_WALLS));
    }

    static Averaging ofScent(Settings settings) {
        return new Averaging(
                settings.get(Settings.SCENT_RATE),
                settings.get(Settings.SCENT_LOSS),
                settings.get(Settings.SCENT_WALLS));
    }

    double neighbourWeight() {
        return (1 - loss) * rate / 8;
    }

    double ownWeight(int openness) {
        int reflecting = walls == Walls.INSULATE ? 8 - openness : 0;
        return (1 - loss) * (1 - rate) + neighbourWeight() * reflecting;
    }
}
