import type { PlanService } from '../../kernel/plan.js'
import type { Template } from '../../kernel/template.js'

export interface DeclaredService extends PlanService {
  /** The headers that read `vars` or `setup`, with those variables. Only tasks carry them into the plan. */
  vars?: Record<string, Template>
}

export type DeclaredServices = Record<string, DeclaredService>
