/* Extensions that are newer than some glslangs. An older one stands in for each, with macros that
 * make the new words out of it. */
#ifndef LW_GLSL_STAND_INS_H
#define LW_GLSL_STAND_INS_H

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the text with its #extension lines changed, and adds a bit to *used for each kind. */
const char *lw_use_stand_ins(const char *text, unsigned *used);
const char *lw_stand_in_macros(unsigned used);

#ifdef __cplusplus
}
#endif

#endif
