/** The variables that give one git process these settings. A key may repeat. */
export function settingVariables(settings: string[][]): Record<string, string | undefined> {
  return {
    GIT_CONFIG_COUNT: String(settings.length),
    ...Object.fromEntries(
      settings.flatMap(([key, value], i) => [
        [`GIT_CONFIG_KEY_${i}`, key] as const,
        [`GIT_CONFIG_VALUE_${i}`, value] as const,
      ]),
    ),
  }
}
