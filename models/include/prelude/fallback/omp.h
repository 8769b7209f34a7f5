/* OpenMP's common calls, for machines without its header. Pragmas are ignored, so loops are read as sequential. */
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
typedef struct { void *state; } omp_lock_t;
int omp_get_thread_num(void), omp_get_num_threads(void), omp_get_max_threads(void), omp_get_num_procs(void);
int omp_in_parallel(void);
void omp_set_num_threads(int), omp_set_dynamic(int), omp_set_nested(int);
double omp_get_wtime(void);
void omp_init_lock(omp_lock_t *), omp_destroy_lock(omp_lock_t *);
void omp_set_lock(omp_lock_t *), omp_unset_lock(omp_lock_t *);
#ifdef __cplusplus
}
#endif
