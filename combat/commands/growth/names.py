from combat.commands.campaigns import edits
from combat.commands.growth import answers, asking, control, levels

COMMANDS: dict[str, type] = {
    "set_sheet_control": control.SetSheetControl,
    "approve_request": answers.ApproveRequest,
    "decline_request": answers.DeclineRequest,
    "withdraw_request": asking.WithdrawRequest,
    "dismiss_answer": asking.DismissAnswer,
    "award_experience": levels.AwardExperience,
    "gain_level": levels.GainLevel,
}
FORM_COMMANDS: dict[str, type] = {
    "set_advancement": control.SetAdvancement,
    "amend_newcomer": edits.AmendNewcomer,
}
