name: loopcheck
description: Judge a JavaScript runtime or an event loop against real Node.js, in shards or whole.
branding:
  icon: repeat
  color: green

inputs:
  command:
    description: A runtime's command, such as 'build/my-runtime {}'.
  adapter:
    description: The path of a native loop's adapter.
  libuv:
    description: The path of a build of libuv, such as build/libuv.so.1.
  target:
    description: A named target, such as libuv.
  expect:
    description: A TOML file of known failures.
  shard:
    description: The part to run, as I/N. Its results are uploaded for a later job to merge.
  merge:
    description: Whether to join the shards of earlier jobs, instead of running cases.
    default: "false"
  set-up-only:
    description: Whether only to fill the cache for this subject, so that later shards build nothing.
    default: "false"
  name:
    description: Tells apart the artifacts of several runs in one workflow.
    default: loopcheck
  arguments:
    description: More arguments for loopcheck, one on each line, such as --tier=stable.

outputs:
  json:
    description: The path of the results as JSON.
    value: ${{ steps.paths.outputs.results }}/results.json
  junit:
    description: The path of the results as JUnit XML.
    value: ${{ steps.paths.outputs.results }}/junit.xml

runs:
  using: composite
  steps:
    - id: paths
      shell: bash
      env:
        SHARD: ${{ inputs.shard }}
      run: |
        {
          echo "results=$(mktemp -d "$RUNNER_TEMP/loopcheck.XXXXXX")"
          echo "part=${SHARD:+shard-}${SHARD//[^0-9]/-}"
        } >>"$GITHUB_OUTPUT"

    - id: set-up
      shell: bash
      env:
        ONLY_COMMAND: ${{ inputs.command != '' && inputs.adapter == '' && inputs.libuv == '' && inputs.target == '' }}
        MERGE: ${{ inputs.merge }}
      run: '"$GITHUB_ACTION_PATH/harness/action/cache-key" >>"$GITHUB_OUTPUT"'

    - id: cache
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.set-up.outputs.key }}
        path: ${{ steps.set-up.outputs.paths }}

    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
        micromamba-binary-path: ${{ steps.paths.outputs.results }}/bin/micromamba

    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        RESULTS: ${{ steps.paths.outputs.results }}
        PART: ${{ steps.set-up.outputs.part }}
      run: PATH=$RESULTS/bin:$PATH "$GITHUB_ACTION_PATH/scripts/provide" "$PART"

    # Saved now, since a job whose cases fail would save nothing at its end.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        key: ${{ steps.set-up.outputs.key }}
        path: ${{ steps.set-up.outputs.paths }}

    - if: inputs.merge == 'true'
      uses: actions/download-artifact@v8
      with:
        pattern: ${{ inputs.name }}-shard-*
        path: ${{ steps.paths.outputs.results }}/shards

    - if: inputs.set-up-only != 'true'
      shell: bash
      env:
        RESULTS: ${{ steps.paths.outputs.results }}
        LOOPCHECK_BUILD: ${{ steps.set-up.outputs.build }}
        COMMAND: ${{ inputs.command }}
        ADAPTER: ${{ inputs.adapter }}
        LIBUV: ${{ inputs.libuv }}
        TARGET: ${{ inputs.target }}
        EXPECT: ${{ inputs.expect }}
        SHARD: ${{ inputs.shard }}
        MERGE: ${{ inputs.merge }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: '"$GITHUB_ACTION_PATH/harness/action/run"'

    - if: ${{ !cancelled() && inputs.set-up-only != 'true' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.name }}-${{ steps.paths.outputs.part || 'results' }}
        path: |
          ${{ steps.paths.outputs.results }}/results.json
          ${{ steps.paths.outputs.results }}/junit.xml
        if-no-files-found: ignore
        overwrite: true
