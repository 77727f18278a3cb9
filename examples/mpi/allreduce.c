/* The sum, the mean and the sum of squares of a file of doubles, with the same bits from any number
 * of MPI ranks. Each rank reads one share.
 *
 *   mpicc allreduce.c -o allreduce $(pkg-config --cflags --libs lastbit)
 *   python3 -c 'import numpy; numpy.random.default_rng(1).normal(size=10**6).tofile("x.bin")'
 *   mpirun -n 5 ./allreduce x.bin
 */
#include <stdio.h>

#include <mpi.h>

#include <lastbit/accumulator.h>

#define BLOCK 4096

static void require(int condition, const char *path)
{
    if (!condition) {
        fprintf(stderr, "allreduce: cannot read doubles from '%s'\n", path);
        MPI_Abort(MPI_COMM_WORLD, 2);
    }
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    int rank = 0;
    int ranks = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    const char *path = argc == 2 ? argv[1] : "";
    FILE *file = fopen(path, "rb");
    require(file && fseek(file, 0, SEEK_END) == 0, path);
    long count = ftell(file) / (long)sizeof(double);
    long first = count * rank / ranks;
    long end = count * (rank + 1) / ranks;
    require(fseek(file, first * (long)sizeof(double), SEEK_SET) == 0, path);

    lb_accumulator sums[2] = {{{0}}, {{0}}};
    for (long at = first; at < end; at += BLOCK) {
        double x[BLOCK];
        size_t n = (size_t)(end - at < BLOCK ? end - at : BLOCK);
        require(fread(x, sizeof *x, n, file) == n, path);
        lb_accumulator_add_f64_array(&sums[0], n, x);
        lb_accumulator_add_product_f64_array(&sums[1], n, x, x);
    }
    fclose(file);

    /* Adding the words merges the accumulators, so MPI needs no operation of our own. */
    MPI_Allreduce(MPI_IN_PLACE, sums, 2 * LB_ACCUMULATOR_WORDS, MPI_INT64_T, MPI_SUM,
                  MPI_COMM_WORLD);

    if (rank == 0)
        printf("sum      %a\nmean     %a\nsquares  %a\n", lb_accumulator_round_f64(&sums[0]),
               lb_accumulator_quotient_f64(&sums[0], (uint64_t)count),
               lb_accumulator_round_f64(&sums[1]));
    MPI_Finalize();
    return 0;
}
