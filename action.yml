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

    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
        micromamba-binary-path: ${{ steps.paths.outputs.results }}/bin/micromamba

    - if: inputs.merge == 'true'
      uses: actions/download-artifact@v4
      with:
        pattern: ${{ inputs.name }}-shard-*
        path: ${{ steps.paths.outputs.results }}/shards

    - shell: bash
      env:
        RESULTS: ${{ steps.paths.outputs.results }}
        COMMAND: ${{ inputs.command }}
        ADAPTER: ${{ inputs.adapter }}
        LIBUV: ${{ inputs.libuv }}
        TARGET: ${{ inputs.target }}
        EXPECT: ${{ inputs.expect }}
        SHARD: ${{ inputs.shard }}
        MERGE: ${{ inputs.merge }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: '"$GITHUB_ACTION_PATH/harness/action/run"'

    - if: ${{ !cancelled() }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.name }}-${{ steps.paths.outputs.part || 'results' }}
        path: |
          ${{ steps.paths.outputs.results }}/results.json
          ${{ steps.paths.outputs.results }}/junit.xml
        if-no-files-found: ignore
        overwrite: true
