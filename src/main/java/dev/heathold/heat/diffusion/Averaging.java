package dev.heathold.heat.diffusion;

import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Walls;

/**
 * The diffusion step, {@code h' = (1 − loss) × ((1 − rate) × h + rate × mean of the 8 neighbours)}, as a weight for each
 * legal neighbour and one for the cell itself. The danger map and the scent both take this step.
 */
public record Averaging(double rate, double loss, Walls walls) {
    public static Averaging ofDanger(Settings settings) {
        return new Averaging(
                settings.get(Settings.DIFFUSION_RATE),
                settings.get(Settings.DIFFUSION_LOSS),
                settings.get(Settings.DIFFUSION_WALLS));
    }

    public static Averaging ofScent(Settings settings) {
        return new Averaging(
                settings.get(Settings.SCENT_RATE),
                settings.get(Settings.SCENT_LOSS),
                settings.get(Settings.SCENT_WALLS));
    }

    public double neighbourWeight() {
        return (1 - loss) * rate / 8;
    }

    public double ownWeight(int openness) {
        int reflecting = walls == Walls.INSULATE ? 8 - openness : 0;
        return (1 - loss) * (1 - rate) + neighbourWeight() * reflecting;
    }
}
